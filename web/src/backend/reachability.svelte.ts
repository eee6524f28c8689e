/** `lost` is true from a call that got no answer until the backend answers again. */
export const reachability = $state({ lost: false });
