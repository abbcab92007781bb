import {
  createErrorDetail,
  type ErrorAck,
  type ErrorDetail,
  type ErrorParams,
  type ErrorReason,
} from '@pyramid/core/protocol';
import type { ParamsArgument } from '@pyramid/core/rules';

/** A rejected request. Throwing it also rolls back the enclosing transaction. */
export class RequestError extends Error {
  readonly detail: ErrorDetail;

  constructor(detail: ErrorDetail) {
    super(detail.message);
    this.detail = detail;
  }
}

export const createRequestError = <Reason extends ErrorReason>(
  reason: Reason,
  ...params: ParamsArgument<ErrorParams[Reason]>
): RequestError => new RequestError(createErrorDetail(reason, ...params));

export const toErrorAck = (detail: ErrorDetail): ErrorAck => ({ ok: false, ...detail });

export const createErrorAck = <Reason extends ErrorReason>(
  reason: Reason,
  ...params: ParamsArgument<ErrorParams[Reason]>
): ErrorAck => toErrorAck(createErrorDetail(reason, ...params));
