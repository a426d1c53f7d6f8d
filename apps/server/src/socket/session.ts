// What one connection's commands do, once they have been read and allowed.
import { type Quota, type Quotas, SPECTATORS_PER_NODE } from '../limits.ts';
import type { Health } from '../node/health.ts';
import type { LiveRoom } from '../node/live-room.ts';
import type { Member } from '../node/members.ts';
import type { RoomRegistry } from '../node/room-registry.ts';
import { Refusal, roomNotFound } from '../refusal.ts';
import { turnStartTime } from '../room/clocks.ts';
import { carryOut, type RoomCommand } from '../room/commands.ts';
import { isDuplicate } from '../room/resend.ts';
import { type Entrant, enter, seatFor } from '../room/seats.ts';
import { REMEMBERED_COMMANDS, type RoomState, seatHeldBy } from '../room/state.ts';
import { hashOf } from '../tokens.ts';
import type { Entry, Message } from './messages.ts';
import type { RoomFinder } from './room-finder.ts';

const PAIRING_TRIES = 50;
const FINGERPRINT_LENGTH = 12;

export interface SessionParts {
  node: string;
  rooms: RoomRegistry;
  finder: RoomFinder;
  quotas: Quotas;
  health: Health;
  /** Runs an entry into a room when its turn comes. */
  admit(entry: () => Promise<void>): Promise<void>;
}

/** The room that a connection has entered, and as whom. */
interface Membership {
  room: LiveRoom;
  code: string;
  name: string;
  token: string;
}

function quotaFor(command: RoomCommand): Quota | undefined {
  if (command.type === 'chat') return 'chat';
  return command.type === 'offer' && command.kind === 'rematch' ? 'rematches' : undefined;
}

function alreadyInRoom(): Refusal {
  return new Refusal('already-in-room', 'This connection is in a room. Open another.');
}

export class Session {
  private membership: Membership | undefined;
  /** The fingerprints of the latest commands acknowledged here, but for moves and chat. */
  private acknowledged: string[] = [];

  constructor(
    private readonly parts: SessionParts,
    private readonly member: Member,
    private readonly network: string,
  ) {}

  async handle(message: Exclude<Message, { type: 'ping' }>): Promise<void> {
    const { membership } = this;
    if (!membership) {
      if ('token' in message) return this.parts.admit(() => this.enter(message));
      throw new Refusal('not-in-room', 'Create or join a room first.');
    }
    if (!membership.room.members.has(this.member))
      throw new Refusal('not-in-room', 'You are no longer in the room.');
    if ('token' in message) return this.enterAgain(message, membership);
    if (message.type === 'sync') return this.sync(message.id, membership);
    return this.carryOut(message, membership);
  }

  /** The connection has closed. */
  end(): void {
    const room = this.membership?.room;
    if (room?.members.has(this.member)) room.remove(this.member);
  }

  /** A connection stays in its room. A spectator may ask for a seat, and anyone may repeat an entry. */
  private enterAgain(entry: Entry, membership: Membership): Promise<void> {
    if (entry.type === 'join') {
      if (entry.code !== membership.code) throw alreadyInRoom();
      if (membership.room.members.isWatching(this.member)) return this.enter(entry);
    }
    if (entry.token !== membership.token) throw alreadyInRoom();
    return this.sync(entry.id, membership);
  }

  private async enter(entry: Entry): Promise<void> {
    const { node, rooms, finder, health } = this.parts;
    const { otherTokens = [], watch = false } = entry.type === 'join' ? entry : {};
    const entrant: Entrant = {
      name: entry.name,
      token: hashOf(entry.token),
      holder: { node, connection: this.member.id },
      otherTokens: otherTokens.map(hashOf),
      watch,
    };
    for (let tries = 1; ; tries++) {
      await health.whenReady();
      const room = rooms.get(await finder.find(entry, entrant, this.network));
      try {
        return await this.enterRoom(room, entry, entrant, [entry.token, ...otherTokens]);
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
    entrant: Entrant,
    tokens: string[],
  ): Promise<void> {
    const { member } = this;
    return room.change(
      (step) => {
        if (entry.type === 'join' && entry.code !== step.room.code) throw roomNotFound();
        const needsSeat = entry.type === 'quick' || room.members.size >= SPECTATORS_PER_NODE;
        if (needsSeat && !seatFor(step.before, entrant))
          throw new Refusal('full', 'The room is full.');
        enter(step, entrant);
        return step.finish();
      },
      (state) => {
        room.members.add(member, state);
        const seat = seatHeldBy(state, member.id);
        const owning = seat && tokens.find((token) => hashOf(token) === state.tokens[seat]);
        const { code } = state.room;
        this.membership = { room, code, name: entry.name, token: owning ?? entry.token };
        this.sendRoom(entry.id, this.membership, state);
      },
    );
  }

  private sync(id: string | number, membership: Membership): Promise<void> {
    return membership.room.change(
      () => undefined,
      (state) => this.sendRoom(id, membership, state),
    );
  }

  private sendRoom(id: string | number, { room, token }: Membership, state: RoomState): void {
    this.member.send({
      type: 'room',
      id,
      room: state.room,
      seat: seatHeldBy(state, this.member.id),
      token,
      spectators: room.members.spectators,
      turnStartedAt: turnStartTime(state),
    });
  }

  private async carryOut(command: RoomCommand, { room, name, token }: Membership): Promise<void> {
    const { member } = this;
    const quota = quotaFor(command);
    if (quota) await this.parts.quotas.spend(quota, this.network);
    // The content counts too, so that a program that restarts its ids is not taken to repeat itself.
    const fingerprint = hashOf(token + JSON.stringify(command)).slice(0, FINGERPRINT_LENGTH);
    await room.change(
      (step, cache) => {
        // Its seat may have been taken over while the command waited in the room's queue.
        if (!room.members.has(member))
          throw new Refusal('not-in-room', 'You are no longer in the room.');
        const seat = seatHeldBy(step.before, member.id);
        if (isDuplicate(step.before, seat, command, fingerprint, this.acknowledged))
          return undefined;
        carryOut(step, { name, seat }, command, cache);
        return step.finish({ by: seat ?? 'spectators', fingerprint });
      },
      (state) => member.send({ type: 'ack', id: command.id, seq: state.room.seq }),
    );
    if (command.type !== 'move' && command.type !== 'chat')
      this.acknowledged = [...this.acknowledged, fingerprint].slice(-REMEMBERED_COMMANDS);
  }
}
