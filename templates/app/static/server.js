// How the pages reach the app. The static site, which has no server, puts its own ways in the place of these.
export const server = {
  fetch: (address, request) => fetch(address, request),
  go: (address) => location.assign(address),
  endsWithPage: false,
};
