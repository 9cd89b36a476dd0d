import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { ApiError, MessageType, ParamsOf, ResultOf } from '../api/host';
import { connect } from '../host';
import { report } from './announce';

/** The program behind the page. */
export const host = connect();

export const hostStatus = signal(host.status);
host.subscribe((status) => {
  hostStatus.value = status;
});

/**
 * The latest answer to a request that changes nothing. It is asked again whenever `params` or
 * `revision` change, and not at all while `params` are null; `isCurrent` is false until then.
 * A refusal of one of the `typedFields` is handed back, and any other failure is reported.
 */
export function useLatestAnswer<Type extends MessageType>(
  type: Type,
  params: ParamsOf<Type> | null,
  revision = 0,
  typedFields: readonly string[] = [],
): { answer: ResultOf<Type> | undefined; isCurrent: boolean; refusal: ApiError | undefined } {
  const question = JSON.stringify([type, params, revision]);
  const [latest, setLatest] = useState<{ question: string; answer: ResultOf<Type> }>();
  const [refusal, setRefusal] = useState<ApiError>();
  useEffect(() => {
    if (params === null) return;
    const asking = new AbortController();
    host.request(type, params, { signal: asking.signal }).then(
      (answer) => {
        setLatest({ question, answer });
        setRefusal(undefined);
      },
      (error: ApiError) => (typedFields.includes(error.field ?? '') ? setRefusal : report)(error),
    );
    return () => asking.abort();
  }, [question]);
  return { answer: latest?.answer, isCurrent: latest?.question === question, refusal };
}

/** Undefined until it comes, and never the answer to an earlier question. */
export function useAnswer<Type extends MessageType>(
  type: Type,
  params: ParamsOf<Type> | null,
): ResultOf<Type> | undefined {
  const { answer, isCurrent } = useLatestAnswer(type, params);
  return isCurrent ? answer : undefined;
}

/** An answer that never changes, asked for when it is first read. A reader is drawn again when it comes. */
export function askedOnce<Type extends MessageType>(type: Type, params: ParamsOf<Type>) {
  const answer = signal<ResultOf<Type> | undefined>(undefined);
  let asking: Promise<void> | undefined;
  const arrival = (): Promise<void> => {
    asking ??= host.request(type, params).then((given) => {
      answer.value = given;
    }, report);
    return asking;
  };
  const read = (): ResultOf<Type> | undefined => {
    void arrival();
    return answer.value;
  };
  return { read, arrival };
}
