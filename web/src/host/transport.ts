// The envelopes around messages, and what a host must do to carry them.
import type { HostStatus, MessageType } from '../api/host';
import { apiVersion, type Failure, maxMessageBytes } from '../api/messages';
import { languageCode } from '../words/language';

export interface Request {
  id: number;
  type: MessageType;
  /** The whole envelope, as JSON. */
  text: string;
}

export function encode(id: number, type: MessageType, params: unknown): Request {
  return {
    id,
    type,
    text: JSON.stringify({ version: apiVersion, id, type, params, lang: languageCode }),
  };
}

// A character takes three bytes at most, so short texts need not be measured.
export const isTooLarge = (text: string): boolean =>
  3 * text.length > maxMessageBytes && new Blob([text]).size > maxMessageBytes;

export const canSend = (type: MessageType, params: unknown): boolean =>
  !isTooLarge(encode(Number.MAX_SAFE_INTEGER, type, params).text);

/** For a transport's own requests, whose answers nobody waits for. */
export const unheeded = 0;

export type Response = { id: number } & (
  | { partial: unknown }
  | { result: unknown }
  | { error: Failure }
);

export interface TransportEvents {
  onResponse(response: Response): void;
  onStatus(change: Partial<HostStatus>): void;
}

/** Answers every request that is not cancelled with exactly one result or error. */
export interface Transport {
  send(request: Request): void;
  cancel(id: number): void;
  applyUpdate(): void;
}
