// The peers are bundled like the Pyramid Race server, so that no measurement includes type stripping.
export default {
  input: ['src/relay.ts', 'src/boardgame.ts', 'src/colyseus.ts'],
  platform: 'node',
  external: /^(@colyseus|socket\.io)/,
  output: { dir: 'dist' },
};
