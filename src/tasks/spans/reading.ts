import { membersOf } from '../../input/cells/label-column.js';
import type { Settings } from '../../options.js';
import { InputError, plural, quoteLong } from '../../text/text.js';
import { changedRows, errorResults } from '../items/error-tables.js';
import { ItemCoder } from '../items/item-coder.js';
import type { TaskModule } from '../task-module.js';
import { adoptSavedSpans, readSpanModel } from './read-model.js';
import { TOKEN_COLUMNS } from './sentences.js';
import { showSpans } from './show-rows.js';
import { SpanCells } from './span-cells.js';
import type { Truth } from './span-files.js';
import { SpanAnswers, WIDTH } from './spans.js';
import { listsTags } from './tags.js';

const ANSWER_COLUMNS = ['ner', 'nertags', 'nerlabels', 'tags', 'entities', 'ents', 'spans'];
/** A file's only sentence is probably several from this length on. */
const LONG_SENTENCE = 200;

/** `+ noise` draws whole sentences, so in a single one no drop would ever count. */
function refuseOneSentence({ file, form }: Truth): void {
  const { length } = membersOf(file, 0);
  if (form === 'tags' && file.codes.length === 1 && length >= LONG_SENTENCE)
    throw new InputError(
      `${quoteLong(file.table.shown)} is one sentence of ${plural(length, 'token')}, in which a drop cannot be told from chance. ` +
        'Put a blank line after each sentence, or give each its own row.',
    );
}

/** Serves one evaluation. It remembers the candidate's truth, since that says which of a baseline's tokens count. */
export function spansModule({ iou = 1 }: Partial<Settings>): TaskModule {
  let today: Truth;
  return {
    holdsLists: true,
    columnNames: { answers: ANSWER_COLUMNS, others: TOKEN_COLUMNS },
    // A CoNLL file that stands alone holds both the true and the predicted tag.
    formatHints: ({ truth }) => ({ tagColumns: truth === undefined ? 2 : 1 }),
    answerBuilder: (what, place) => new SpanCells(what, place),
    answerCoder: () => new ItemCoder(WIDTH, (size, items) => new SpanAnswers(size, items, iou, today.form)),

    async readModel(files, context) {
      const { model, truth } = await readSpanModel(files, context, context.candidate && today);
      if (context.candidate) return model;
      if (model.truth?.values.length === 0)
        throw new InputError(
          `${quoteLong(truth.file.table.shown)}: the truth holds no entity. Check \`truth-column\`, and any \`ignore-label\` or \`label-map\`.`,
        );
      if (truth.form === 'texts' && iou < 1)
        throw new InputError(
          '`iou` needs to know where spans are, and these are compared by their texts. Remove it, or give offsets.',
        );
      today = truth;
      return { ...model, labelsAreTags: truth.form === 'tags' && listsTags(context.labelOptions.declared ?? []) };
    },
    adoptSaved: (saved, context, candidate) => adoptSavedSpans(saved, context, candidate, today),
    resultFields(output, _candidate, show) {
      if (output.whole.compared) refuseOneSentence(today);
      return errorResults(output, changedRows(output), show);
    },
    showRows: (examples, gateInput) => showSpans(examples, gateInput, today),
  };
}
