// Runs first in `npm start`, `npm test`, an install and the `pyramid` command. It must parse on any version of Node.
const MIN_MAJOR_VERSION = 26;

if (parseInt(process.versions.node, 10) < MIN_MAJOR_VERSION) {
  console.error(
    `Pyramid Race needs Node ${MIN_MAJOR_VERSION} or later, but this is Node ${process.versions.node}. Get it from https://nodejs.org.`,
  );
  process.exit(1);
}
