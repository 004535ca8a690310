import stripJsonComments from 'strip-json-comments';
import { type Bytes, decodeText, parseJson } from '../../base/files.ts';
import { checkNesting } from '../../platform/validate.ts';

/** JSON as people write it: with comments and trailing commas. */
export function parseCommentedJson(bytes: Bytes, url: string): unknown {
  const data = parseJson(stripJsonComments(decodeText(bytes), { trailingCommas: true }), url);
  checkNesting(data, url);
  return data;
}
