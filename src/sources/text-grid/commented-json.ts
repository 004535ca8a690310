import stripJsonComments from 'strip-json-comments';
import { type Bytes, parseJson, textOfFile } from '../../base/files.ts';
import { checkNesting } from '../../platform/validate.ts';

/** JSON as people write it: with comments and trailing commas. */
export function parseCommentedJson(bytes: Bytes, url: string): unknown {
  const text = textOfFile(bytes, url, 'JSON');
  const data = parseJson(stripJsonComments(text, { trailingCommas: true }), url);
  checkNesting(data, url);
  return data;
}
