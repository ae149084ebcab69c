/** For each of `ids`, its index in `others`, or -1. Ids ascend in every view, so one pass pairs them. */
export function pairIds(ids: Uint32Array, others: Uint32Array): Int32Array {
  const places = new Int32Array(ids.length);
  for (let i = 0, other = 0; i < ids.length; i++) {
    while (other < others.length && others[other] < ids[i]) other++;
    places[i] = others[other] === ids[i] ? other : -1;
  }
  return places;
}
