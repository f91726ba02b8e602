// Loads a program's files, each of which program/script.rs has made a function.
/* global world */
/* exported Modules */

/**
 * @typedef {object} SourceFile
 * @property {string} path
 * @property {boolean} isModule Whether it has `import` or `export`.
 * @property {Record<string, number>} imports The file that each specifier means.
 * @property {number[]} scriptsBefore The files whose names it uses as a web page's scripts do, with no import.
 * @property {(...surroundings: any[]) => Function} wrapper
 */

/** @typedef {{ exports: any, names: object }} Module */

/** @type {(target: object, source: object) => void} Keeps getters as getters. */
function copyProperties(target, source) {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(source));
}

/** @type {(path: string) => string} */
const folderOf = (path) => path.replace(/[\\/]?[^\\/]*$/, "") || ".";

/** One start of the program. */
class Modules {
  /** @type {Map<number, Module>} */
  loaded = new Map();

  /**
   * @param {SourceFile[]} files
   * @param {number | undefined} main The file that is run as a command, if any.
   * @param {Surroundings} surroundings
   */
  constructor(files, main, surroundings) {
    this.files = files;
    this.main = main;
    this.surroundings = surroundings;
  }

  /**
   * Runs a file, unless it has been begun already.
   * @param {number} index
   * @returns {unknown} A promise, in a program with a top-level `await`.
   */
  load(index) {
    if (this.loaded.has(index)) return undefined;
    const file = this.files[index];
    const module = { exports: {}, names: {} };
    this.loaded.set(index, module);
    for (const script of file.scriptsBefore) {
      this.load(script);
      copyProperties(world, this.loaded.get(script)?.names ?? {});
    }
    const require = (/** @type {string} */ specifier) => this.require(file, specifier);
    require.main = this.main === undefined ? undefined : this.loaded.get(this.main);
    const folder = folderOf(file.path);
    const body = file.wrapper(module, module.exports, require, file.path, folder, this.linker(index, module));
    return body.call(file.isModule ? undefined : module.exports);
  }

  /** @type {(importer: SourceFile, specifier: string) => any} */
  require(importer, specifier) {
    if (Object.hasOwn(importer.imports, specifier)) {
      this.load(importer.imports[specifier]);
      return this.loaded.get(importer.imports[specifier])?.exports;
    }
    // A bundler's style sheets and pictures are not needed.
    if (specifier.startsWith(".") && !/\.(s?css|png|jpe?g|gif|svg|webp|mp3|wav|html)$/.test(specifier)) {
      this.surroundings.lacks = `the file ${specifier}`;
      throw new Error(`The program needs ${specifier}, which is not among its files.`);
    }
    return this.surroundings.library(specifier, importer.path);
  }

  /** @type {(index: number, module: Module) => object} What a file's `import` and `export` are carried out with. */
  linker(index, module) {
    const file = this.files[index];
    const imported = Object.create(null);
    const url = `file://${file.path}`;
    /** @type {Map<string, any>} */
    const required = new Map();
    const get = (/** @type {string} */ specifier, /** @type {string} */ name) => {
      if (!required.has(specifier)) required.set(specifier, this.require(file, specifier));
      const exports = required.get(specifier);
      if (name === "*") return exports;
      const isWhole = name === "default" && !this.files[file.imports[specifier]]?.isModule;
      return isWhole ? (exports.default ?? exports) : exports[name];
    };
    const load = (/** @type {string} */ specifier) => (Object.hasOwn(file.imports, specifier) ? this.load(file.imports[specifier]) : get(specifier, "*"));
    return {
      imported,
      meta: { url, filename: file.path, dirname: folderOf(file.path), main: index === this.main },
      get,
      load,
      declare(/** @type {object} */ names, /** @type {object} */ imports, /** @type {object} */ exports) {
        module.names = names;
        copyProperties(imported, imports);
        copyProperties(module.exports, exports);
      },
      exportAll(/** @type {string} */ specifier) {
        copyProperties(module.exports, Object.create(Object.prototype, { ...Object.getOwnPropertyDescriptors(get(specifier, "*")), ...Object.getOwnPropertyDescriptors(module.exports) }));
      },
      async importLater(/** @type {string} */ specifier) {
        await load(specifier);
        return get(specifier, "*");
      },
    };
  }

  /** All that the files define or export, by name. The entry's names win. A call may assign to them. */
  scope() {
    /** @type {Record<string, any>} */
    const scope = Object.create(null);
    for (const { exports, names } of [...this.loaded.values()].reverse()) {
      const sources = [typeof exports === "function" ? { default: exports } : (exports ?? {}), names];
      for (const source of sources) {
        for (const key of Object.keys(source)) {
          try {
            const value = source[key];
            const ownName = /^[\w$]+$/.test(value?.name ?? "") && value.name !== "default" ? value.name : "exported";
            Object.defineProperty(scope, key === "default" ? ownName : key, {
              get: () => source[key],
              set(newValue) {
                source[key] = newValue;
              },
              enumerable: true,
              configurable: true,
            });
          } catch {
            // The program stopped before it defined this.
          }
        }
      }
    }
    return scope;
  }
}
