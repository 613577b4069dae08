import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { fromRoot } from '../tooling/lib/paths.js';
import { tempDir } from '../tooling/lib/temp.js';
import { openPage } from './page-harness.js';

/** Builds the package with TypeScript alone, into the node_modules of an app outside the checkout. */
function installInApp(): { app: string; declarations: string } {
  const app = tempDir('third-party');
  const source = fromRoot('test/third-party/undula-tint');
  const outDir = join(app, 'node_modules/undula-tint');
  cpSync(join(source, 'package.json'), join(outDir, 'package.json'));
  cpSync(fromRoot('test/third-party/app.js'), join(app, 'app.js'));
  for (const name of ['react', 'react-dom'])
    symlinkSync(fromRoot('node_modules', name), join(app, 'node_modules', name));

  const program = ts.createProgram([join(source, 'index.ts')], {
    strict: true,
    declaration: true,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
    paths: { undula: [fromRoot('packages/react/src/index.ts')] },
  });
  const file = program.getSourceFile(join(source, 'index.ts'));
  const { diagnostics } = program.emit(file, (path, text) => ts.sys.writeFile(path.replace(source, outDir), text));
  expect([...program.getSemanticDiagnostics(file), ...diagnostics].map(({ messageText }) => messageText)).toEqual([]);
  return { app, declarations: readFileSync(join(outDir, 'index.d.ts'), 'utf8') };
}

function countDraws() {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  window['draws'] = 0;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) {
    window['draws']++;
    drawArrays.apply(this, args);
  };
}

it('an effect built as a separate package, with no plugin, has public types, works and fuses', async () => {
  const { app, declarations } = installInApp();
  expect(new Set(declarations.match(/(?<=import\(")[^"]+/g))).toEqual(new Set(['undula']));

  const entry = pathToFileURL(join(app, 'app.js'));
  const { page, problems } = await openPage(entry, { mode: 'production', initScript: countDraws });
  const { data } = PNG.sync.read(await page.locator('[data-state=ready]').screenshot());
  const grey = 0.2126 * 0.75;
  expect([...data.subarray(0, 3)]).toEqual([grey, grey, grey + 0.25].map((c) => Math.round(255 * (1 - c))));
  expect(await page.evaluate('draws')).toBe(1);
  expect(problems).toEqual([]);
});
