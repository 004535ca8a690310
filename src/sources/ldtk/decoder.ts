import { badFile } from '../../base/errors.ts';
import { decodeText, parseJson } from '../../base/files.ts';
import type { CreateDecoder } from '../../content/decoder.ts';
import { compactLevel } from './compact.ts';
import { decodeLevel } from './level.ts';
import { entryOf, type Project, readProject } from './project.ts';

export const ldtkDecoder: CreateDecoder = ({ url, files, signal: lifetime, notes }) => {
  let reading: Promise<Project> | undefined;

  async function readJson(file: string, signal: AbortSignal): Promise<unknown> {
    return parseJson(decodeText(await files.read(file, signal)), file);
  }

  function sharedProject(): Promise<Project> {
    reading ??= readJson(url, lifetime)
      .then((json) => readProject(json, url, notes))
      .catch((error) => {
        reading = undefined;
        throw error;
      });
    return reading;
  }

  return {
    async index() {
      const project = await sharedProject();
      return project.levels.map((level) => entryOf(level, project));
    },

    async zone({ id }, signal) {
      const project = await sharedProject();
      signal.throwIfAborted();
      const level = project.levelsById.get(id);
      if (!level) throw badFile(url, `has no level "${id}"; it may have been renamed or removed`);
      const json =
        level.file === url ? level.json : compactLevel(await readJson(level.file, signal));
      return decodeLevel(json, { project, level, notes });
    },
  };
};
