// Runs in the browser.

/** How many GPU objects of each kind exist now, in any context of the page. */
export const gpu = {};

for (const kind of ['Buffer', 'Texture', 'VertexArray', 'Program', 'Framebuffer']) {
  const live = new Set();
  Object.defineProperty(gpu, kind, { enumerable: true, get: () => live.size });
  watch(WebGL2RenderingContext.prototype, kind, live);
  if (kind === 'VertexArray') watchExtension(live);
  else watch(WebGLRenderingContext.prototype, kind, live);
}

function watch(owner, kind, live) {
  const { [`create${kind}`]: create, [`delete${kind}`]: remove } = owner;
  owner[`create${kind}`] = function () {
    const made = create.call(this);
    live.add(made);
    return made;
  };
  owner[`delete${kind}`] = function (made) {
    live.delete(made);
    remove.call(this, made);
  };
}

/** WebGL 1 has vertex arrays only as an extension. */
function watchExtension(live) {
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (extension?.createVertexArrayOES) watch(extension, 'VertexArrayOES', live);
    return extension;
  };
}
