/** Runs a script in a fresh page. `call(method, ...args)` calls the `driver` that it leaves on the window. */
export async function openPage(browser, url, script) {
  const page = await browser.newPage();
  page.on('pageerror', (error) => {
    throw new Error(`${script} threw`, { cause: error });
  });
  await page.goto(url);
  await page.addScriptTag({ url: script });
  const call = (method, ...args) =>
    page.evaluate(([method, args]) => window.driver[method](...args), [method, args]);
  return { page, call };
}
