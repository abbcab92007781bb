# Its own workspace, so that it has its own lockfile.
verifyDepsBeforeRun: install

allowBuilds:
  msgpackr-extract: false
