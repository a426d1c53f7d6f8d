export { START_FEN } from './fen.ts';
