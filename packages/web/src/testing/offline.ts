// A page under test has no server. Without this, its requests would go to whatever listens on the emulator's origin.
globalThis.fetch = () => Promise.reject(new TypeError('The tests of the page have no network'));
