import type { DeviceStatus } from "../interface";

export const status: DeviceStatus = $state({
  loading: null,
  trouble: null,
  offline: false,
  persistent: false,
});
