import fs from 'node:fs';
import Ajv from 'ajv';

// GitHub's own description of its API, which the mock is held to, so that it cannot agree with a mistake of ours.

const api = JSON.parse(fs.readFileSync('node_modules/@octokit/openapi/generated/api.github.com.json', 'utf8'));
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  code: { optimize: false },
  inlineRefs: false,
});
// Ajv takes `nullable` only beside `type`.
const mended = (part) =>
  JSON.parse(JSON.stringify(part), (_key, value) =>
    value?.nullable === true && !value.type ? { anyOf: [{ type: 'null' }, { ...value, nullable: undefined }] } : value,
  );
ajv.addSchema({ components: { schemas: mended(api.components.schemas) } }, 'api');

const resolved = (part) =>
  part?.$ref
    ? resolved(
        part.$ref
          .split('/')
          .slice(1)
          .reduce((found, key) => found[key], api),
      )
    : part;
const validators = new Map();

function faultsOf(schema, value) {
  if (!validators.has(schema))
    validators.set(schema, ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"api#/'))));
  const validate = validators.get(schema);
  return validate(value) ? [] : [ajv.errorsText(validate.errors)];
}

/** Adds the required fields that the mock has no opinion on, and refuses any field that GitHub does not have. */
function filled(reference, given) {
  const schema = resolved(reference);
  if (given === null || (given === undefined && schema.nullable)) return null;
  const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
  if (choices) return filled(choices[0], given);
  if (schema.type === 'array') return (given ?? []).map((item) => filled(schema.items, item));
  if (!schema.properties)
    return given ?? schema.enum?.[0] ?? { string: '', integer: 0, number: 0, boolean: false, object: {} }[schema.type];
  const keys = new Set([...(schema.required ?? []), ...Object.keys(given ?? {})]);
  return Object.fromEntries(
    [...keys].map((key) => {
      // The description requires a few fields that it does not define.
      if (!schema.properties[key] && schema.required?.includes(key)) return [key, null];
      if (!schema.properties[key]) throw new Error(`GitHub has no field ${key}`);
      return [key, filled(schema.properties[key], given?.[key])];
    }),
  );
}

/** Checks one exchange on a route such as `GET /user`, and gives the whole reply. */
export function conform(route, { query, body }, status, reply) {
  const [method, path] = route.split(' ');
  const operation = api.paths[path]?.[method.toLowerCase()];
  const response = resolved(operation?.responses[status]);
  if (!response) throw new Error(`GitHub has no ${route} that answers ${status}`);
  const known = (operation.parameters ?? []).map((parameter) => resolved(parameter).name);
  const requestSchema = operation.requestBody?.content['application/json'].schema;
  const schema = response.content?.['application/json']?.schema;
  const whole = schema && status < 300 && !Buffer.isBuffer(reply) ? filled(schema, reply) : reply;
  const faults = [
    ...Object.keys(query)
      .filter((name) => !known.includes(name))
      .map((name) => `no parameter ${name}`),
    ...(requestSchema ? faultsOf(requestSchema, body) : []),
    ...(whole === reply ? [] : faultsOf(schema, whole)),
  ];
  if (faults.length > 0) throw new Error(`${route}: ${faults.join('; ')}`);
  return whole;
}
