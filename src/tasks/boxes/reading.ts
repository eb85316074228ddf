import { namesBaseline, type Settings } from '../../options.js';
import { InputError } from '../../text/errors.js';
import { withoutIgnoredItems } from '../items/ignored-items.js';
import { ItemCoder } from '../items/item-coder.js';
import type { TaskModule } from '../task-module.js';
import { BOX_WIDTH } from './box.js';
import { BoxAnswers } from './box-answers.js';
import { isDataYaml } from './files/data-yaml.js';
import { readBoxModel } from './read-model.js';
import { boxResults, showBoxes } from './results.js';
import { lostImages, withoutUnseenImages } from './silent-images.js';

const DEFAULT_IOU = 0.5;

function refuseOptions(settings: Settings): void {
  const { truth, idColumn, baselineColumn, decisionThreshold, baselineDecisionThreshold } = settings;
  if (truth === undefined) throw new InputError('Boxes need their truth in a file or folder of its own. Set `truth`.');
  if (idColumn === 'none')
    throw new InputError('`id-column: none` does not work with boxes, which always name their image. Remove it.');
  if (baselineColumn && !namesBaseline(settings))
    throw new InputError(
      '`baseline-column` does not work with boxes, since two models do not predict the same ones. Set `baseline` to a file of its own.',
    );
  if ([decisionThreshold, baselineDecisionThreshold].some((cuts) => cuts !== 'none' && cuts?.byLabel.length))
    throw new InputError('`decision-threshold` takes one number for boxes, which holds for every class.');
}

export function boxesModule({ iou = DEFAULT_IOU }: Partial<Settings>): TaskModule {
  return {
    holdsLists: true,
    // A detector's `data.yaml` only gives the class numbers their names.
    readsLabelsFile: isDataYaml,
    answerCoder: () => new ItemCoder(BOX_WIDTH, (size, items, truths) => new BoxAnswers(size, items, iou, truths)),
    async readModel(files, context, candidate) {
      if (!candidate) refuseOptions(context.settings);
      const model = await readBoxModel(files, context, candidate);
      return candidate ? withoutUnseenImages(model) : model;
    },
    adoptSaved: (saved, { labelOptions }) => withoutUnseenImages(withoutIgnoredItems(saved, labelOptions)),
    lostRows: lostImages,
    resultFields: boxResults,
    showRows: showBoxes,
  };
}
