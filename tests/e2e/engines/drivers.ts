import { globSync } from 'node:fs';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';

const FIREFOX_PREFERENCES = {
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
};

// Both functions name the driver's executable, so Selenium Manager, which downloads drivers, never runs.

/** Starts the `geckodriver` on PATH, with the binary that FIREFOX names, or else the default Firefox. */
async function startFirefox() {
  const options = new firefox.Options().addArguments('-headless');
  if (process.env.FIREFOX) options.setBinary(process.env.FIREFOX);
  for (const [name, value] of Object.entries(FIREFOX_PREFERENCES)) options.setPreference(name, value);
  const service = new firefox.ServiceBuilder('geckodriver').build();
  return { service, driver: await firefox.Driver.createSession(options, service) };
}

/** Starts Debian's WebKitGTK, which needs a display, and has no updater or telemetry. */
async function startWebKit() {
  const [binary] = globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser');
  const port = await findFreePort();
  const service = new DriverService('WebKitWebDriver', { loopback: true, port, args: [`--port=${port}`] });
  const capabilities = new Capabilities({ 'webkitgtk:browserOptions': { binary, args: ['--automation'] } });
  const executor = new Executor(new HttpClient(await service.start()));
  return { service, driver: await WebDriver.createSession(executor, capabilities) };
}

export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };
