// What one connection's commands do, once they have been read and allowed.
import { Refusal } from '../refusal.ts';
import { carryOut, type RoomCommand } from '../room/commands.ts';
import { enter, seatFor, type Visitor } from '../room/seats.ts';
import type { RoomState } from '../room/state.ts';
import { type Entry, findRoom, hashOf, type Message } from './entry.ts';
import type { Hub } from './hub.ts';
import { SPECTATORS_PER_NODE } from './limits.ts';
import type { LiveRoom } from './live-room.ts';
import type { Member } from './member.ts';

const PAIRING_TRIES = 50;
const FINGERPRINT_LENGTH = 12;

interface Place {
  room: LiveRoom;
  name: string;
  token: string;
}

export class Session {
  private place: Place | undefined;

  constructor(
    private readonly hub: Hub,
    private readonly member: Member,
    private readonly network: string,
  ) {}

  async handle(message: Exclude<Message, { type: 'ping' }>): Promise<void> {
    if ('token' in message) return this.enter(message);
    const { place } = this;
    if (!place) throw new Refusal('not-in-room', 'Create or join a room first.');
    if (!place.room.members.has(this.member))
      throw new Refusal('not-in-room', 'You are no longer in the room.');
    if (message.type !== 'sync') return this.carryOut(message, place);
    return place.room.change(
      () => undefined,
      (state) => this.sendRoom(message.id, place, state),
    );
  }

  /** The connection has closed. */
  end(): void {
    if (this.place?.room.members.has(this.member)) this.place.room.remove(this.member);
  }

  private async enter(entry: Entry): Promise<void> {
    const { hub, member, place } = this;
    if (
      place &&
      (entry.type !== 'join' || entry.code !== place.room.state?.room.code || member.seat)
    ) {
      if (
        entry.token !== place.token ||
        (entry.type === 'join' && entry.code !== place.room.state?.room.code)
      ) {
        throw new Refusal('already-in-room', 'This connection is in a room. Open another.');
      }
      return this.handle({ type: 'sync', id: entry.id });
    }
    const { otherTokens = [], watch = false } = entry.type === 'join' ? entry : {};
    const visitor: Visitor = {
      name: entry.name,
      token: hashOf(entry.token),
      holder: { node: hub.pulse.node, connection: member.id },
      otherTokens: otherTokens.map(hashOf),
      watch,
    };
    for (let tries = 1; ; tries++) {
      await hub.whenReady();
      const room = hub.room(await findRoom(hub, entry, visitor, this.network));
      try {
        return await this.enterRoom(room, entry, visitor, [entry.token, ...otherTokens]);
      } catch (error) {
        // Someone else took the seat, or the seeker has just gone: look again.
        const isMissed =
          error instanceof Refusal && ['full', 'room-not-found'].includes(error.code);
        if (entry.type !== 'quick' || !isMissed || tries === PAIRING_TRIES) throw error;
      }
    }
  }

  private enterRoom(
    room: LiveRoom,
    entry: Entry,
    visitor: Visitor,
    tokens: string[],
  ): Promise<void> {
    const { member, hub } = this;
    return room.change(
      (step) => {
        const hasNoRoom = entry.type === 'quick' || room.members.size >= SPECTATORS_PER_NODE;
        if (hasNoRoom && !seatFor(step.before, visitor))
          throw new Refusal('full', 'The room is full.');
        enter(step, visitor);
        return step.finish();
      },
      (state) => {
        room.add(member, state);
        const held =
          member.seat &&
          tokens.find((token) => hashOf(token) === state.tokens[member.seat ?? 'host']);
        this.place = { room, name: entry.name, token: held ?? entry.token };
        this.sendRoom(entry.id, this.place, state);
        if (!hub.connections.has(member.id)) this.end();
      },
    );
  }

  private sendRoom(id: string | number, { room, token }: Place, state: RoomState): void {
    const { seat } = this.member;
    this.member.send({
      type: 'room',
      id,
      room: state.room,
      seat,
      token,
      spectators: room.spectators,
    });
  }

  private async carryOut(command: RoomCommand, { room, name, token }: Place): Promise<void> {
    const { member } = this;
    if (command.type === 'chat') await this.hub.quotas.spend('chat', this.network);
    // The content counts too, so that a program that restarts its ids is not taken to repeat itself.
    const fingerprint = hashOf(token + JSON.stringify(command)).slice(0, FINGERPRINT_LENGTH);
    await room.change(
      (step, referee) => {
        const { commands, holders } = step.before;
        if (Object.values(commands).some((known) => known.includes(fingerprint))) return undefined;
        const seat =
          member.seat && holders[member.seat]?.connection === member.id ? member.seat : null;
        carryOut(step, { name, seat }, command, referee);
        return step.finish({ by: seat ?? 'spectators', fingerprint });
      },
      (state) => member.send({ type: 'ack', id: command.id, seq: state.room.seq }),
    );
  }
}
