export const id = 7954;
export const ids = [7954];
export const modules = {

/***/ 97954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   boxesHeldBy: () => (/* binding */ boxesHeldBy),
/* harmony export */   cocoFormatOf: () => (/* binding */ cocoFormatOf),
/* harmony export */   isYoloName: () => (/* binding */ isYoloName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _formats_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66368);


/** A class, and at least four numbers from 0 to 1. */
const YOLO_LINE = /^\s*\d+(\.0+)?([ \t]+-?([01]?\.\d+|[01]\.?|\d(\.\d+)?e-\d+)){4,}\s*$/i;
/** The files of images without an object are empty, so the first need not tell. */
const FILES_TRIED = 50;
function cocoFormatOf({ head: bytes }) {
    const start = bytes.toString('utf8', 0, 2 ** 20).trimStart();
    const opensList = /"(images|annotations)"\s*:\s*\[\s*(\]|\{)/.test(start);
    if (start.startsWith('{') && opensList && /"(categories|file_name|image_id|width|id)"/.test(start))
        return 'annotations';
    const isResult = /"image_id"/.test(start) && /"category_id"/.test(start) && /"(bbox|segmentation)"/.test(start);
    return /^[[{]/.test(start) && isResult ? 'results' : null;
}
/** A folder's text files, without the list of classes that labelling tools leave there. */
function isYoloName(name) {
    return /\.txt$/i.test(name) && !/^(\.|(classes|labels)\.txt$)/i.test(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(name));
}
/** What some files hold, in words, if that is COCO's or YOLO's boxes. */
async function boxesHeldBy(files) {
    if (cocoFormatOf(await (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_1__/* .opened */ .Sg)(files[0])))
        return 'an object detector’s boxes, in COCO’s format';
    for (const file of files.filter((each) => isYoloName(each.path)).slice(0, FILES_TRIED)) {
        const [line] = (await (0,_formats_files_js__WEBPACK_IMPORTED_MODULE_1__/* .opened */ .Sg)(file)).head.toString().trim().split(/\r|\n/, 1);
        if (line !== '')
            return YOLO_LINE.test(line) ? 'an object detector’s boxes, in YOLO’s format' : null;
    }
    return null;
}


/***/ })

};
