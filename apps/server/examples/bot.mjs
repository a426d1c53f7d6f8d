// A player that makes random moves: node bot.mjs ws://127.0.0.1:3000/ws [CODE]
// Without a code, it opens a room and prints the code. It needs `npm i ws @xq/rules`.
import { Game } from '@xq/rules';
import '@xq/rules/china';
import WebSocket from 'ws';

const [url, code] = process.argv.slice(2);
const socket = new WebSocket(url);
let nextId = 1;
let seat, settings, side, game;

const send = (message) => socket.send(JSON.stringify({ id: nextId++, ...message }));

function start(mySide, moves) {
  side = mySide;
  game = new Game(settings.fen, { rules: settings.rules });
  for (const move of moves) game.play(move);
}

function moveIfMyTurn() {
  if (game?.turn() !== side || game.outcome()) return;
  const moves = game.legalMoves();
  const move = moves[Math.floor(Math.random() * moves.length)];
  // The pause keeps it under the server's limit on messages.
  setTimeout(send, 20, { type: 'move', ply: game.ply(), move });
}

function onEvent(event) {
  if (event.type === 'started') {
    start((event.hostSide === 'red') === (seat === 'host') ? 'red' : 'black', []);
    moveIfMyTurn();
  } else if (event.type === 'moved') {
    game.play(event.move);
    moveIfMyTurn();
  } else if (event.type === 'ended') {
    console.log(`winner: ${event.result.winner ?? 'nobody'} (${event.result.reason})`);
    socket.close();
  }
}

socket.on('message', (text) => {
  const message = JSON.parse(text);
  if (message.type === 'welcome') {
    const me = { token: message.token, name: 'Random bot' };
    send(code ? { type: 'join', code, ...me } : { type: 'create', ...me });
  } else if (message.type === 'room') {
    ({ seat } = message);
    ({ settings } = message.room);
    console.log(`room: ${message.room.code}`);
    if (message.room.game) start(message.room.players[seat]?.side, message.room.game.moves);
    if (game) moveIfMyTurn();
  } else if (message.type === 'event') onEvent(message.event);
  else if (message.type === 'error') {
    console.error(message.message);
    process.exit(1);
  }
});
