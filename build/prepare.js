/** npm runs this before it packs the package, and when it installs it from git or from a folder. */

// The package holds `out`, wherever other builds go.
delete process.env.KLONDIKE_OUT;

// A build may itself start `npm ci`, which would then build again.
if (process.env.npm_command !== 'ci') await import('./build.js');

export {};
