"use strict";
(() => {
  var __create = Object.create;
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __getProtoOf = Object.getPrototypeOf;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __require = /* @__PURE__ */ ((x2) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x2, {
    get: (a2, b) => (typeof require !== "undefined" ? require : a2)[b]
  }) : x2)(function(x2) {
    if (typeof require !== "undefined") return require.apply(this, arguments);
    throw Error('Dynamic require of "' + x2 + '" is not supported');
  });
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from2, except, desc) => {
    if (from2 && typeof from2 === "object" || typeof from2 === "function") {
      for (let key of __getOwnPropNames(from2))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from2[key], enumerable: !(desc = __getOwnPropDesc(from2, key)) || desc.enumerable });
    }
    return to;
  };
  var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
    // If the importer is in node compatibility mode or this is not an ESM
    // file that has been converted to a CommonJS file using a Babel-
    // compatible transform (i.e. "__esModule" has not been set), then set
    // "default" to the CommonJS "module.exports" for node compatibility.
    isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
    mod
  ));

  // src/tasks/pages.ts
  var pages_exports = {};
  __export(pages_exports, {
    boxes: () => boxesPage,
    masks: () => masksPage,
    "multi-label": () => multiLabelPage,
    ranking: () => rankingPage,
    regression: () => regressionPage,
    "single-label": () => singleLabelPage
  });

  // node_modules/d3-array/dist/d3-array.mjs
  function ascending(a2, b) {
    return a2 == null || b == null ? NaN : a2 < b ? -1 : a2 > b ? 1 : a2 >= b ? 0 : NaN;
  }
  function descending(a2, b) {
    return a2 == null || b == null ? NaN : b < a2 ? -1 : b > a2 ? 1 : b >= a2 ? 0 : NaN;
  }
  function bisector(f) {
    let compare1, compare22, delta;
    if (f.length !== 2) {
      compare1 = ascending;
      compare22 = (d, x2) => ascending(f(d), x2);
      delta = (d, x2) => f(d) - x2;
    } else {
      compare1 = f === ascending || f === descending ? f : zero;
      compare22 = f;
      delta = f;
    }
    function left2(a2, x2, lo = 0, hi = a2.length) {
      if (lo < hi) {
        if (compare1(x2, x2) !== 0) return hi;
        do {
          const mid2 = lo + hi >>> 1;
          if (compare22(a2[mid2], x2) < 0) lo = mid2 + 1;
          else hi = mid2;
        } while (lo < hi);
      }
      return lo;
    }
    function right2(a2, x2, lo = 0, hi = a2.length) {
      if (lo < hi) {
        if (compare1(x2, x2) !== 0) return hi;
        do {
          const mid2 = lo + hi >>> 1;
          if (compare22(a2[mid2], x2) <= 0) lo = mid2 + 1;
          else hi = mid2;
        } while (lo < hi);
      }
      return lo;
    }
    function center2(a2, x2, lo = 0, hi = a2.length) {
      const i = left2(a2, x2, lo, hi - 1);
      return i > lo && delta(a2[i - 1], x2) > -delta(a2[i], x2) ? i - 1 : i;
    }
    return { left: left2, center: center2, right: right2 };
  }
  function zero() {
    return 0;
  }
  function number(x2) {
    return x2 === null ? NaN : +x2;
  }
  function* numbers(values2, valueof2) {
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 != null && (value2 = +value2) >= value2) {
          yield value2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (value2 = +value2) >= value2) {
          yield value2;
        }
      }
    }
  }
  var ascendingBisect = bisector(ascending);
  var bisectRight = ascendingBisect.right;
  var bisectLeft = ascendingBisect.left;
  var bisectCenter = bisector(number).center;
  var blur2 = Blur2(blurf);
  var blurImage = Blur2(blurfImage);
  function Blur2(blur) {
    return function(data2, rx, ry = rx) {
      if (!((rx = +rx) >= 0)) throw new RangeError("invalid rx");
      if (!((ry = +ry) >= 0)) throw new RangeError("invalid ry");
      let { data: values2, width, height } = data2;
      if (!((width = Math.floor(width)) >= 0)) throw new RangeError("invalid width");
      if (!((height = Math.floor(height !== void 0 ? height : values2.length / width)) >= 0)) throw new RangeError("invalid height");
      if (!width || !height || !rx && !ry) return data2;
      const blurx = rx && blur(rx);
      const blury = ry && blur(ry);
      const temp = values2.slice();
      if (blurx && blury) {
        blurh(blurx, temp, values2, width, height);
        blurh(blurx, values2, temp, width, height);
        blurh(blurx, temp, values2, width, height);
        blurv(blury, values2, temp, width, height);
        blurv(blury, temp, values2, width, height);
        blurv(blury, values2, temp, width, height);
      } else if (blurx) {
        blurh(blurx, values2, temp, width, height);
        blurh(blurx, temp, values2, width, height);
        blurh(blurx, values2, temp, width, height);
      } else if (blury) {
        blurv(blury, values2, temp, width, height);
        blurv(blury, temp, values2, width, height);
        blurv(blury, values2, temp, width, height);
      }
      return data2;
    };
  }
  function blurh(blur, T, S, w, h) {
    for (let y2 = 0, n = w * h; y2 < n; ) {
      blur(T, S, y2, y2 += w, 1);
    }
  }
  function blurv(blur, T, S, w, h) {
    for (let x2 = 0, n = w * h; x2 < w; ++x2) {
      blur(T, S, x2, x2 + n, w);
    }
  }
  function blurfImage(radius2) {
    const blur = blurf(radius2);
    return (T, S, start, stop, step2) => {
      start <<= 2, stop <<= 2, step2 <<= 2;
      blur(T, S, start + 0, stop + 0, step2);
      blur(T, S, start + 1, stop + 1, step2);
      blur(T, S, start + 2, stop + 2, step2);
      blur(T, S, start + 3, stop + 3, step2);
    };
  }
  function blurf(radius2) {
    const radius0 = Math.floor(radius2);
    if (radius0 === radius2) return bluri(radius2);
    const t = radius2 - radius0;
    const w = 2 * radius2 + 1;
    return (T, S, start, stop, step2) => {
      if (!((stop -= step2) >= start)) return;
      let sum2 = radius0 * S[start];
      const s0 = step2 * radius0;
      const s1 = s0 + step2;
      for (let i = start, j = start + s0; i < j; i += step2) {
        sum2 += S[Math.min(stop, i)];
      }
      for (let i = start, j = stop; i <= j; i += step2) {
        sum2 += S[Math.min(stop, i + s0)];
        T[i] = (sum2 + t * (S[Math.max(start, i - s1)] + S[Math.min(stop, i + s1)])) / w;
        sum2 -= S[Math.max(start, i - s0)];
      }
    };
  }
  function bluri(radius2) {
    const w = 2 * radius2 + 1;
    return (T, S, start, stop, step2) => {
      if (!((stop -= step2) >= start)) return;
      let sum2 = radius2 * S[start];
      const s2 = step2 * radius2;
      for (let i = start, j = start + s2; i < j; i += step2) {
        sum2 += S[Math.min(stop, i)];
      }
      for (let i = start, j = stop; i <= j; i += step2) {
        sum2 += S[Math.min(stop, i + s2)];
        T[i] = sum2 / w;
        sum2 -= S[Math.max(start, i - s2)];
      }
    };
  }
  function count(values2, valueof2) {
    let count2 = 0;
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 != null && (value2 = +value2) >= value2) {
          ++count2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (value2 = +value2) >= value2) {
          ++count2;
        }
      }
    }
    return count2;
  }
  function length$1(array4) {
    return array4.length | 0;
  }
  function empty(length2) {
    return !(length2 > 0);
  }
  function arrayify(values2) {
    return typeof values2 !== "object" || "length" in values2 ? values2 : Array.from(values2);
  }
  function reducer(reduce) {
    return (values2) => reduce(...values2);
  }
  function cross(...values2) {
    const reduce = typeof values2[values2.length - 1] === "function" && reducer(values2.pop());
    values2 = values2.map(arrayify);
    const lengths = values2.map(length$1);
    const j = values2.length - 1;
    const index2 = new Array(j + 1).fill(0);
    const product = [];
    if (j < 0 || lengths.some(empty)) return product;
    while (true) {
      product.push(index2.map((j2, i2) => values2[i2][j2]));
      let i = j;
      while (++index2[i] === lengths[i]) {
        if (i === 0) return reduce ? product.map(reduce) : product;
        index2[i--] = 0;
      }
    }
  }
  function cumsum(values2, valueof2) {
    var sum2 = 0, index2 = 0;
    return Float64Array.from(values2, valueof2 === void 0 ? (v) => sum2 += +v || 0 : (v) => sum2 += +valueof2(v, index2++, values2) || 0);
  }
  function variance(values2, valueof2) {
    let count2 = 0;
    let delta;
    let mean3 = 0;
    let sum2 = 0;
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 != null && (value2 = +value2) >= value2) {
          delta = value2 - mean3;
          mean3 += delta / ++count2;
          sum2 += delta * (value2 - mean3);
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (value2 = +value2) >= value2) {
          delta = value2 - mean3;
          mean3 += delta / ++count2;
          sum2 += delta * (value2 - mean3);
        }
      }
    }
    if (count2 > 1) return sum2 / (count2 - 1);
  }
  function deviation(values2, valueof2) {
    const v = variance(values2, valueof2);
    return v ? Math.sqrt(v) : v;
  }
  function extent(values2, valueof2) {
    let min3;
    let max2;
    if (valueof2 === void 0) {
      for (const value2 of values2) {
        if (value2 != null) {
          if (min3 === void 0) {
            if (value2 >= value2) min3 = max2 = value2;
          } else {
            if (min3 > value2) min3 = value2;
            if (max2 < value2) max2 = value2;
          }
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null) {
          if (min3 === void 0) {
            if (value2 >= value2) min3 = max2 = value2;
          } else {
            if (min3 > value2) min3 = value2;
            if (max2 < value2) max2 = value2;
          }
        }
      }
    }
    return [min3, max2];
  }
  var Adder = class {
    constructor() {
      this._partials = new Float64Array(32);
      this._n = 0;
    }
    add(x2) {
      const p = this._partials;
      let i = 0;
      for (let j = 0; j < this._n && j < 32; j++) {
        const y2 = p[j], hi = x2 + y2, lo = Math.abs(x2) < Math.abs(y2) ? x2 - (hi - y2) : y2 - (hi - x2);
        if (lo) p[i++] = lo;
        x2 = hi;
      }
      p[i] = x2;
      this._n = i + 1;
      return this;
    }
    valueOf() {
      const p = this._partials;
      let n = this._n, x2, y2, lo, hi = 0;
      if (n > 0) {
        hi = p[--n];
        while (n > 0) {
          x2 = hi;
          y2 = p[--n];
          hi = x2 + y2;
          lo = y2 - (hi - x2);
          if (lo) break;
        }
        if (n > 0 && (lo < 0 && p[n - 1] < 0 || lo > 0 && p[n - 1] > 0)) {
          y2 = lo * 2;
          x2 = hi + y2;
          if (y2 == x2 - hi) hi = x2;
        }
      }
      return hi;
    }
  };
  var InternMap = class extends Map {
    constructor(entries, key = keyof) {
      super();
      Object.defineProperties(this, { _intern: { value: /* @__PURE__ */ new Map() }, _key: { value: key } });
      if (entries != null) for (const [key2, value2] of entries) this.set(key2, value2);
    }
    get(key) {
      return super.get(intern_get(this, key));
    }
    has(key) {
      return super.has(intern_get(this, key));
    }
    set(key, value2) {
      return super.set(intern_set(this, key), value2);
    }
    delete(key) {
      return super.delete(intern_delete(this, key));
    }
  };
  var InternSet = class extends Set {
    constructor(values2, key = keyof) {
      super();
      Object.defineProperties(this, { _intern: { value: /* @__PURE__ */ new Map() }, _key: { value: key } });
      if (values2 != null) for (const value2 of values2) this.add(value2);
    }
    has(value2) {
      return super.has(intern_get(this, value2));
    }
    add(value2) {
      return super.add(intern_set(this, value2));
    }
    delete(value2) {
      return super.delete(intern_delete(this, value2));
    }
  };
  function intern_get({ _intern, _key }, value2) {
    const key = _key(value2);
    return _intern.has(key) ? _intern.get(key) : value2;
  }
  function intern_set({ _intern, _key }, value2) {
    const key = _key(value2);
    if (_intern.has(key)) return _intern.get(key);
    _intern.set(key, value2);
    return value2;
  }
  function intern_delete({ _intern, _key }, value2) {
    const key = _key(value2);
    if (_intern.has(key)) {
      value2 = _intern.get(key);
      _intern.delete(key);
    }
    return value2;
  }
  function keyof(value2) {
    return value2 !== null && typeof value2 === "object" ? value2.valueOf() : value2;
  }
  function identity(x2) {
    return x2;
  }
  function group(values2, ...keys) {
    return nest(values2, identity, identity, keys);
  }
  function rollup(values2, reduce, ...keys) {
    return nest(values2, identity, reduce, keys);
  }
  function rollups(values2, reduce, ...keys) {
    return nest(values2, Array.from, reduce, keys);
  }
  function nest(values2, map2, reduce, keys) {
    return (function regroup(values3, i) {
      if (i >= keys.length) return reduce(values3);
      const groups = new InternMap();
      const keyof3 = keys[i++];
      let index2 = -1;
      for (const value2 of values3) {
        const key = keyof3(value2, ++index2, values3);
        const group3 = groups.get(key);
        if (group3) group3.push(value2);
        else groups.set(key, [value2]);
      }
      for (const [key, values4] of groups) {
        groups.set(key, regroup(values4, i));
      }
      return map2(groups);
    })(values2, 0);
  }
  function permute(source, keys) {
    return Array.from(keys, (key) => source[key]);
  }
  function sort(values2, ...F) {
    if (typeof values2[Symbol.iterator] !== "function") throw new TypeError("values is not iterable");
    values2 = Array.from(values2);
    let [f] = F;
    if (f && f.length !== 2 || F.length > 1) {
      const index2 = Uint32Array.from(values2, (d, i) => i);
      if (F.length > 1) {
        F = F.map((f2) => values2.map(f2));
        index2.sort((i, j) => {
          for (const f2 of F) {
            const c3 = ascendingDefined(f2[i], f2[j]);
            if (c3) return c3;
          }
        });
      } else {
        f = values2.map(f);
        index2.sort((i, j) => ascendingDefined(f[i], f[j]));
      }
      return permute(values2, index2);
    }
    return values2.sort(compareDefined(f));
  }
  function compareDefined(compare3 = ascending) {
    if (compare3 === ascending) return ascendingDefined;
    if (typeof compare3 !== "function") throw new TypeError("compare is not a function");
    return (a2, b) => {
      const x2 = compare3(a2, b);
      if (x2 || x2 === 0) return x2;
      return (compare3(b, b) === 0) - (compare3(a2, a2) === 0);
    };
  }
  function ascendingDefined(a2, b) {
    return (a2 == null || !(a2 >= a2)) - (b == null || !(b >= b)) || (a2 < b ? -1 : a2 > b ? 1 : 0);
  }
  function groupSort(values2, reduce, key) {
    return (reduce.length !== 2 ? sort(rollup(values2, reduce, key), (([ak, av], [bk, bv]) => ascending(av, bv) || ascending(ak, bk))) : sort(group(values2, key), (([ak, av], [bk, bv]) => reduce(av, bv) || ascending(ak, bk)))).map(([key2]) => key2);
  }
  var array = Array.prototype;
  var slice = array.slice;
  var e10 = Math.sqrt(50);
  var e5 = Math.sqrt(10);
  var e2 = Math.sqrt(2);
  function tickSpec(start, stop, count2) {
    const step2 = (stop - start) / Math.max(0, count2), power = Math.floor(Math.log10(step2)), error2 = step2 / Math.pow(10, power), factor = error2 >= e10 ? 10 : error2 >= e5 ? 5 : error2 >= e2 ? 2 : 1;
    let i1, i2, inc;
    if (power < 0) {
      inc = Math.pow(10, -power) / factor;
      i1 = Math.round(start * inc);
      i2 = Math.round(stop * inc);
      if (i1 / inc < start) ++i1;
      if (i2 / inc > stop) --i2;
      inc = -inc;
    } else {
      inc = Math.pow(10, power) * factor;
      i1 = Math.round(start / inc);
      i2 = Math.round(stop / inc);
      if (i1 * inc < start) ++i1;
      if (i2 * inc > stop) --i2;
    }
    if (i2 < i1 && 0.5 <= count2 && count2 < 2) return tickSpec(start, stop, count2 * 2);
    return [i1, i2, inc];
  }
  function ticks(start, stop, count2) {
    stop = +stop, start = +start, count2 = +count2;
    if (!(count2 > 0)) return [];
    if (start === stop) return [start];
    const reverse2 = stop < start, [i1, i2, inc] = reverse2 ? tickSpec(stop, start, count2) : tickSpec(start, stop, count2);
    if (!(i2 >= i1)) return [];
    const n = i2 - i1 + 1, ticks2 = new Array(n);
    if (reverse2) {
      if (inc < 0) for (let i = 0; i < n; ++i) ticks2[i] = (i2 - i) / -inc;
      else for (let i = 0; i < n; ++i) ticks2[i] = (i2 - i) * inc;
    } else {
      if (inc < 0) for (let i = 0; i < n; ++i) ticks2[i] = (i1 + i) / -inc;
      else for (let i = 0; i < n; ++i) ticks2[i] = (i1 + i) * inc;
    }
    return ticks2;
  }
  function tickIncrement(start, stop, count2) {
    stop = +stop, start = +start, count2 = +count2;
    return tickSpec(start, stop, count2)[2];
  }
  function tickStep(start, stop, count2) {
    stop = +stop, start = +start, count2 = +count2;
    const reverse2 = stop < start, inc = reverse2 ? tickIncrement(stop, start, count2) : tickIncrement(start, stop, count2);
    return (reverse2 ? -1 : 1) * (inc < 0 ? 1 / -inc : inc);
  }
  function thresholdSturges(values2) {
    return Math.max(1, Math.ceil(Math.log(count(values2)) / Math.LN2) + 1);
  }
  function max(values2, valueof2) {
    let max2;
    if (valueof2 === void 0) {
      for (const value2 of values2) {
        if (value2 != null && (max2 < value2 || max2 === void 0 && value2 >= value2)) {
          max2 = value2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (max2 < value2 || max2 === void 0 && value2 >= value2)) {
          max2 = value2;
        }
      }
    }
    return max2;
  }
  function maxIndex(values2, valueof2) {
    let max2;
    let maxIndex2 = -1;
    let index2 = -1;
    if (valueof2 === void 0) {
      for (const value2 of values2) {
        ++index2;
        if (value2 != null && (max2 < value2 || max2 === void 0 && value2 >= value2)) {
          max2 = value2, maxIndex2 = index2;
        }
      }
    } else {
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (max2 < value2 || max2 === void 0 && value2 >= value2)) {
          max2 = value2, maxIndex2 = index2;
        }
      }
    }
    return maxIndex2;
  }
  function min(values2, valueof2) {
    let min3;
    if (valueof2 === void 0) {
      for (const value2 of values2) {
        if (value2 != null && (min3 > value2 || min3 === void 0 && value2 >= value2)) {
          min3 = value2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (min3 > value2 || min3 === void 0 && value2 >= value2)) {
          min3 = value2;
        }
      }
    }
    return min3;
  }
  function minIndex(values2, valueof2) {
    let min3;
    let minIndex2 = -1;
    let index2 = -1;
    if (valueof2 === void 0) {
      for (const value2 of values2) {
        ++index2;
        if (value2 != null && (min3 > value2 || min3 === void 0 && value2 >= value2)) {
          min3 = value2, minIndex2 = index2;
        }
      }
    } else {
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (min3 > value2 || min3 === void 0 && value2 >= value2)) {
          min3 = value2, minIndex2 = index2;
        }
      }
    }
    return minIndex2;
  }
  function quickselect(array4, k2, left2 = 0, right2 = Infinity, compare3) {
    k2 = Math.floor(k2);
    left2 = Math.floor(Math.max(0, left2));
    right2 = Math.floor(Math.min(array4.length - 1, right2));
    if (!(left2 <= k2 && k2 <= right2)) return array4;
    compare3 = compare3 === void 0 ? ascendingDefined : compareDefined(compare3);
    while (right2 > left2) {
      if (right2 - left2 > 600) {
        const n = right2 - left2 + 1;
        const m = k2 - left2 + 1;
        const z = Math.log(n);
        const s2 = 0.5 * Math.exp(2 * z / 3);
        const sd = 0.5 * Math.sqrt(z * s2 * (n - s2) / n) * (m - n / 2 < 0 ? -1 : 1);
        const newLeft = Math.max(left2, Math.floor(k2 - m * s2 / n + sd));
        const newRight = Math.min(right2, Math.floor(k2 + (n - m) * s2 / n + sd));
        quickselect(array4, k2, newLeft, newRight, compare3);
      }
      const t = array4[k2];
      let i = left2;
      let j = right2;
      swap(array4, left2, k2);
      if (compare3(array4[right2], t) > 0) swap(array4, left2, right2);
      while (i < j) {
        swap(array4, i, j), ++i, --j;
        while (compare3(array4[i], t) < 0) ++i;
        while (compare3(array4[j], t) > 0) --j;
      }
      if (compare3(array4[left2], t) === 0) swap(array4, left2, j);
      else ++j, swap(array4, j, right2);
      if (j <= k2) left2 = j + 1;
      if (k2 <= j) right2 = j - 1;
    }
    return array4;
  }
  function swap(array4, i, j) {
    const t = array4[i];
    array4[i] = array4[j];
    array4[j] = t;
  }
  function greatest(values2, compare3 = ascending) {
    let max2;
    let defined2 = false;
    if (compare3.length === 1) {
      let maxValue;
      for (const element2 of values2) {
        const value2 = compare3(element2);
        if (defined2 ? ascending(value2, maxValue) > 0 : ascending(value2, value2) === 0) {
          max2 = element2;
          maxValue = value2;
          defined2 = true;
        }
      }
    } else {
      for (const value2 of values2) {
        if (defined2 ? compare3(value2, max2) > 0 : compare3(value2, value2) === 0) {
          max2 = value2;
          defined2 = true;
        }
      }
    }
    return max2;
  }
  function quantile(values2, p, valueof2) {
    values2 = Float64Array.from(numbers(values2, valueof2));
    if (!(n = values2.length) || isNaN(p = +p)) return;
    if (p <= 0 || n < 2) return min(values2);
    if (p >= 1) return max(values2);
    var n, i = (n - 1) * p, i0 = Math.floor(i), value0 = max(quickselect(values2, i0).subarray(0, i0 + 1)), value1 = min(values2.subarray(i0 + 1));
    return value0 + (value1 - value0) * (i - i0);
  }
  function quantileSorted(values2, p, valueof2 = number) {
    if (!(n = values2.length) || isNaN(p = +p)) return;
    if (p <= 0 || n < 2) return +valueof2(values2[0], 0, values2);
    if (p >= 1) return +valueof2(values2[n - 1], n - 1, values2);
    var n, i = (n - 1) * p, i0 = Math.floor(i), value0 = +valueof2(values2[i0], i0, values2), value1 = +valueof2(values2[i0 + 1], i0 + 1, values2);
    return value0 + (value1 - value0) * (i - i0);
  }
  function thresholdFreedmanDiaconis(values2, min3, max2) {
    const c3 = count(values2), d = quantile(values2, 0.75) - quantile(values2, 0.25);
    return c3 && d ? Math.ceil((max2 - min3) / (2 * d * Math.pow(c3, -1 / 3))) : 1;
  }
  function thresholdScott(values2, min3, max2) {
    const c3 = count(values2), d = deviation(values2);
    return c3 && d ? Math.ceil((max2 - min3) * Math.cbrt(c3) / (3.49 * d)) : 1;
  }
  function mean(values2, valueof2) {
    let count2 = 0;
    let sum2 = 0;
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 != null && (value2 = +value2) >= value2) {
          ++count2, sum2 += value2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && (value2 = +value2) >= value2) {
          ++count2, sum2 += value2;
        }
      }
    }
    if (count2) return sum2 / count2;
  }
  function median(values2, valueof2) {
    return quantile(values2, 0.5, valueof2);
  }
  function* flatten(arrays) {
    for (const array4 of arrays) {
      yield* array4;
    }
  }
  function merge(arrays) {
    return Array.from(flatten(arrays));
  }
  function mode(values2, valueof2) {
    const counts = new InternMap();
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 != null && value2 >= value2) {
          counts.set(value2, (counts.get(value2) || 0) + 1);
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if ((value2 = valueof2(value2, ++index2, values2)) != null && value2 >= value2) {
          counts.set(value2, (counts.get(value2) || 0) + 1);
        }
      }
    }
    let modeValue;
    let modeCount = 0;
    for (const [value2, count2] of counts) {
      if (count2 > modeCount) {
        modeCount = count2;
        modeValue = value2;
      }
    }
    return modeValue;
  }
  function pairs(values2, pairof = pair) {
    const pairs2 = [];
    let previous;
    let first2 = false;
    for (const value2 of values2) {
      if (first2) pairs2.push(pairof(previous, value2));
      previous = value2;
      first2 = true;
    }
    return pairs2;
  }
  function pair(a2, b) {
    return [a2, b];
  }
  function range(start, stop, step2) {
    start = +start, stop = +stop, step2 = (n = arguments.length) < 2 ? (stop = start, start = 0, 1) : n < 3 ? 1 : +step2;
    var i = -1, n = Math.max(0, Math.ceil((stop - start) / step2)) | 0, range3 = new Array(n);
    while (++i < n) {
      range3[i] = start + i * step2;
    }
    return range3;
  }
  var shuffle = shuffler(Math.random);
  function shuffler(random) {
    return function shuffle2(array4, i0 = 0, i1 = array4.length) {
      let m = i1 - (i0 = +i0);
      while (m) {
        const i = random() * m-- | 0, t = array4[m + i0];
        array4[m + i0] = array4[i + i0];
        array4[i + i0] = t;
      }
      return array4;
    };
  }
  function sum(values2, valueof2) {
    let sum2 = 0;
    if (valueof2 === void 0) {
      for (let value2 of values2) {
        if (value2 = +value2) {
          sum2 += value2;
        }
      }
    } else {
      let index2 = -1;
      for (let value2 of values2) {
        if (value2 = +valueof2(value2, ++index2, values2)) {
          sum2 += value2;
        }
      }
    }
    return sum2;
  }
  function reverse(values2) {
    if (typeof values2[Symbol.iterator] !== "function") throw new TypeError("values is not iterable");
    return Array.from(values2).reverse();
  }

  // node_modules/d3-axis/dist/d3-axis.mjs
  function identity2(x2) {
    return x2;
  }
  var top = 1;
  var right = 2;
  var bottom = 3;
  var left = 4;
  var epsilon = 1e-6;
  function translateX(x2) {
    return "translate(" + x2 + ",0)";
  }
  function translateY(y2) {
    return "translate(0," + y2 + ")";
  }
  function number2(scale) {
    return (d) => +scale(d);
  }
  function center(scale, offset2) {
    offset2 = Math.max(0, scale.bandwidth() - offset2 * 2) / 2;
    if (scale.round()) offset2 = Math.round(offset2);
    return (d) => +scale(d) + offset2;
  }
  function entering() {
    return !this.__axis;
  }
  function axis(orient, scale) {
    var tickArguments = [], tickValues = null, tickFormat2 = null, tickSizeInner = 6, tickSizeOuter = 6, tickPadding = 3, offset2 = typeof window !== "undefined" && window.devicePixelRatio > 1 ? 0 : 0.5, k2 = orient === top || orient === left ? -1 : 1, x2 = orient === left || orient === right ? "x" : "y", transform2 = orient === top || orient === bottom ? translateX : translateY;
    function axis2(context) {
      var values2 = tickValues == null ? scale.ticks ? scale.ticks.apply(scale, tickArguments) : scale.domain() : tickValues, format3 = tickFormat2 == null ? scale.tickFormat ? scale.tickFormat.apply(scale, tickArguments) : identity2 : tickFormat2, spacing = Math.max(tickSizeInner, 0) + tickPadding, range3 = scale.range(), range0 = +range3[0] + offset2, range1 = +range3[range3.length - 1] + offset2, position = (scale.bandwidth ? center : number2)(scale.copy(), offset2), selection2 = context.selection ? context.selection() : context, path2 = selection2.selectAll(".domain").data([null]), tick = selection2.selectAll(".tick").data(values2, scale).order(), tickExit = tick.exit(), tickEnter = tick.enter().append("g").attr("class", "tick"), line3 = tick.select("line"), text3 = tick.select("text");
      path2 = path2.merge(path2.enter().insert("path", ".tick").attr("class", "domain").attr("stroke", "currentColor"));
      tick = tick.merge(tickEnter);
      line3 = line3.merge(tickEnter.append("line").attr("stroke", "currentColor").attr(x2 + "2", k2 * tickSizeInner));
      text3 = text3.merge(tickEnter.append("text").attr("fill", "currentColor").attr(x2, k2 * spacing).attr("dy", orient === top ? "0em" : orient === bottom ? "0.71em" : "0.32em"));
      if (context !== selection2) {
        path2 = path2.transition(context);
        tick = tick.transition(context);
        line3 = line3.transition(context);
        text3 = text3.transition(context);
        tickExit = tickExit.transition(context).attr("opacity", epsilon).attr("transform", function(d) {
          return isFinite(d = position(d)) ? transform2(d + offset2) : this.getAttribute("transform");
        });
        tickEnter.attr("opacity", epsilon).attr("transform", function(d) {
          var p = this.parentNode.__axis;
          return transform2((p && isFinite(p = p(d)) ? p : position(d)) + offset2);
        });
      }
      tickExit.remove();
      path2.attr("d", orient === left || orient === right ? tickSizeOuter ? "M" + k2 * tickSizeOuter + "," + range0 + "H" + offset2 + "V" + range1 + "H" + k2 * tickSizeOuter : "M" + offset2 + "," + range0 + "V" + range1 : tickSizeOuter ? "M" + range0 + "," + k2 * tickSizeOuter + "V" + offset2 + "H" + range1 + "V" + k2 * tickSizeOuter : "M" + range0 + "," + offset2 + "H" + range1);
      tick.attr("opacity", 1).attr("transform", function(d) {
        return transform2(position(d) + offset2);
      });
      line3.attr(x2 + "2", k2 * tickSizeInner);
      text3.attr(x2, k2 * spacing).text(format3);
      selection2.filter(entering).attr("fill", "none").attr("font-size", 10).attr("font-family", "sans-serif").attr("text-anchor", orient === right ? "start" : orient === left ? "end" : "middle");
      selection2.each(function() {
        this.__axis = position;
      });
    }
    axis2.scale = function(_) {
      return arguments.length ? (scale = _, axis2) : scale;
    };
    axis2.ticks = function() {
      return tickArguments = Array.from(arguments), axis2;
    };
    axis2.tickArguments = function(_) {
      return arguments.length ? (tickArguments = _ == null ? [] : Array.from(_), axis2) : tickArguments.slice();
    };
    axis2.tickValues = function(_) {
      return arguments.length ? (tickValues = _ == null ? null : Array.from(_), axis2) : tickValues && tickValues.slice();
    };
    axis2.tickFormat = function(_) {
      return arguments.length ? (tickFormat2 = _, axis2) : tickFormat2;
    };
    axis2.tickSize = function(_) {
      return arguments.length ? (tickSizeInner = tickSizeOuter = +_, axis2) : tickSizeInner;
    };
    axis2.tickSizeInner = function(_) {
      return arguments.length ? (tickSizeInner = +_, axis2) : tickSizeInner;
    };
    axis2.tickSizeOuter = function(_) {
      return arguments.length ? (tickSizeOuter = +_, axis2) : tickSizeOuter;
    };
    axis2.tickPadding = function(_) {
      return arguments.length ? (tickPadding = +_, axis2) : tickPadding;
    };
    axis2.offset = function(_) {
      return arguments.length ? (offset2 = +_, axis2) : offset2;
    };
    return axis2;
  }
  function axisBottom(scale) {
    return axis(bottom, scale);
  }

  // node_modules/d3-selection/dist/d3-selection.mjs
  var xhtml = "http://www.w3.org/1999/xhtml";
  var namespaces = {
    svg: "http://www.w3.org/2000/svg",
    xhtml,
    xlink: "http://www.w3.org/1999/xlink",
    xml: "http://www.w3.org/XML/1998/namespace",
    xmlns: "http://www.w3.org/2000/xmlns/"
  };
  function namespace(name) {
    var prefix = name += "", i = prefix.indexOf(":");
    if (i >= 0 && (prefix = name.slice(0, i)) !== "xmlns") name = name.slice(i + 1);
    return namespaces.hasOwnProperty(prefix) ? { space: namespaces[prefix], local: name } : name;
  }
  function creatorInherit(name) {
    return function() {
      var document2 = this.ownerDocument, uri = this.namespaceURI;
      return uri === xhtml && document2.documentElement.namespaceURI === xhtml ? document2.createElement(name) : document2.createElementNS(uri, name);
    };
  }
  function creatorFixed(fullname) {
    return function() {
      return this.ownerDocument.createElementNS(fullname.space, fullname.local);
    };
  }
  function creator(name) {
    var fullname = namespace(name);
    return (fullname.local ? creatorFixed : creatorInherit)(fullname);
  }
  function none() {
  }
  function selector(selector2) {
    return selector2 == null ? none : function() {
      return this.querySelector(selector2);
    };
  }
  function selection_select(select2) {
    if (typeof select2 !== "function") select2 = selector(select2);
    for (var groups = this._groups, m = groups.length, subgroups = new Array(m), j = 0; j < m; ++j) {
      for (var group3 = groups[j], n = group3.length, subgroup = subgroups[j] = new Array(n), node, subnode, i = 0; i < n; ++i) {
        if ((node = group3[i]) && (subnode = select2.call(node, node.__data__, i, group3))) {
          if ("__data__" in node) subnode.__data__ = node.__data__;
          subgroup[i] = subnode;
        }
      }
    }
    return new Selection(subgroups, this._parents);
  }
  function array2(x2) {
    return x2 == null ? [] : Array.isArray(x2) ? x2 : Array.from(x2);
  }
  function empty2() {
    return [];
  }
  function selectorAll(selector2) {
    return selector2 == null ? empty2 : function() {
      return this.querySelectorAll(selector2);
    };
  }
  function arrayAll(select2) {
    return function() {
      return array2(select2.apply(this, arguments));
    };
  }
  function selection_selectAll(select2) {
    if (typeof select2 === "function") select2 = arrayAll(select2);
    else select2 = selectorAll(select2);
    for (var groups = this._groups, m = groups.length, subgroups = [], parents = [], j = 0; j < m; ++j) {
      for (var group3 = groups[j], n = group3.length, node, i = 0; i < n; ++i) {
        if (node = group3[i]) {
          subgroups.push(select2.call(node, node.__data__, i, group3));
          parents.push(node);
        }
      }
    }
    return new Selection(subgroups, parents);
  }
  function matcher(selector2) {
    return function() {
      return this.matches(selector2);
    };
  }
  function childMatcher(selector2) {
    return function(node) {
      return node.matches(selector2);
    };
  }
  var find = Array.prototype.find;
  function childFind(match) {
    return function() {
      return find.call(this.children, match);
    };
  }
  function childFirst() {
    return this.firstElementChild;
  }
  function selection_selectChild(match) {
    return this.select(match == null ? childFirst : childFind(typeof match === "function" ? match : childMatcher(match)));
  }
  var filter = Array.prototype.filter;
  function children() {
    return Array.from(this.children);
  }
  function childrenFilter(match) {
    return function() {
      return filter.call(this.children, match);
    };
  }
  function selection_selectChildren(match) {
    return this.selectAll(match == null ? children : childrenFilter(typeof match === "function" ? match : childMatcher(match)));
  }
  function selection_filter(match) {
    if (typeof match !== "function") match = matcher(match);
    for (var groups = this._groups, m = groups.length, subgroups = new Array(m), j = 0; j < m; ++j) {
      for (var group3 = groups[j], n = group3.length, subgroup = subgroups[j] = [], node, i = 0; i < n; ++i) {
        if ((node = group3[i]) && match.call(node, node.__data__, i, group3)) {
          subgroup.push(node);
        }
      }
    }
    return new Selection(subgroups, this._parents);
  }
  function sparse(update) {
    return new Array(update.length);
  }
  function selection_enter() {
    return new Selection(this._enter || this._groups.map(sparse), this._parents);
  }
  function EnterNode(parent, datum2) {
    this.ownerDocument = parent.ownerDocument;
    this.namespaceURI = parent.namespaceURI;
    this._next = null;
    this._parent = parent;
    this.__data__ = datum2;
  }
  EnterNode.prototype = {
    constructor: EnterNode,
    appendChild: function(child) {
      return this._parent.insertBefore(child, this._next);
    },
    insertBefore: function(child, next) {
      return this._parent.insertBefore(child, next);
    },
    querySelector: function(selector2) {
      return this._parent.querySelector(selector2);
    },
    querySelectorAll: function(selector2) {
      return this._parent.querySelectorAll(selector2);
    }
  };
  function constant(x2) {
    return function() {
      return x2;
    };
  }
  function bindIndex(parent, group3, enter, update, exit, data2) {
    var i = 0, node, groupLength = group3.length, dataLength = data2.length;
    for (; i < dataLength; ++i) {
      if (node = group3[i]) {
        node.__data__ = data2[i];
        update[i] = node;
      } else {
        enter[i] = new EnterNode(parent, data2[i]);
      }
    }
    for (; i < groupLength; ++i) {
      if (node = group3[i]) {
        exit[i] = node;
      }
    }
  }
  function bindKey(parent, group3, enter, update, exit, data2, key) {
    var i, node, nodeByKeyValue = /* @__PURE__ */ new Map(), groupLength = group3.length, dataLength = data2.length, keyValues = new Array(groupLength), keyValue;
    for (i = 0; i < groupLength; ++i) {
      if (node = group3[i]) {
        keyValues[i] = keyValue = key.call(node, node.__data__, i, group3) + "";
        if (nodeByKeyValue.has(keyValue)) {
          exit[i] = node;
        } else {
          nodeByKeyValue.set(keyValue, node);
        }
      }
    }
    for (i = 0; i < dataLength; ++i) {
      keyValue = key.call(parent, data2[i], i, data2) + "";
      if (node = nodeByKeyValue.get(keyValue)) {
        update[i] = node;
        node.__data__ = data2[i];
        nodeByKeyValue.delete(keyValue);
      } else {
        enter[i] = new EnterNode(parent, data2[i]);
      }
    }
    for (i = 0; i < groupLength; ++i) {
      if ((node = group3[i]) && nodeByKeyValue.get(keyValues[i]) === node) {
        exit[i] = node;
      }
    }
  }
  function datum(node) {
    return node.__data__;
  }
  function selection_data(value2, key) {
    if (!arguments.length) return Array.from(this, datum);
    var bind = key ? bindKey : bindIndex, parents = this._parents, groups = this._groups;
    if (typeof value2 !== "function") value2 = constant(value2);
    for (var m = groups.length, update = new Array(m), enter = new Array(m), exit = new Array(m), j = 0; j < m; ++j) {
      var parent = parents[j], group3 = groups[j], groupLength = group3.length, data2 = arraylike(value2.call(parent, parent && parent.__data__, j, parents)), dataLength = data2.length, enterGroup = enter[j] = new Array(dataLength), updateGroup = update[j] = new Array(dataLength), exitGroup = exit[j] = new Array(groupLength);
      bind(parent, group3, enterGroup, updateGroup, exitGroup, data2, key);
      for (var i0 = 0, i1 = 0, previous, next; i0 < dataLength; ++i0) {
        if (previous = enterGroup[i0]) {
          if (i0 >= i1) i1 = i0 + 1;
          while (!(next = updateGroup[i1]) && ++i1 < dataLength) ;
          previous._next = next || null;
        }
      }
    }
    update = new Selection(update, parents);
    update._enter = enter;
    update._exit = exit;
    return update;
  }
  function arraylike(data2) {
    return typeof data2 === "object" && "length" in data2 ? data2 : Array.from(data2);
  }
  function selection_exit() {
    return new Selection(this._exit || this._groups.map(sparse), this._parents);
  }
  function selection_join(onenter, onupdate, onexit) {
    var enter = this.enter(), update = this, exit = this.exit();
    if (typeof onenter === "function") {
      enter = onenter(enter);
      if (enter) enter = enter.selection();
    } else {
      enter = enter.append(onenter + "");
    }
    if (onupdate != null) {
      update = onupdate(update);
      if (update) update = update.selection();
    }
    if (onexit == null) exit.remove();
    else onexit(exit);
    return enter && update ? enter.merge(update).order() : update;
  }
  function selection_merge(context) {
    var selection2 = context.selection ? context.selection() : context;
    for (var groups0 = this._groups, groups1 = selection2._groups, m0 = groups0.length, m1 = groups1.length, m = Math.min(m0, m1), merges = new Array(m0), j = 0; j < m; ++j) {
      for (var group0 = groups0[j], group1 = groups1[j], n = group0.length, merge2 = merges[j] = new Array(n), node, i = 0; i < n; ++i) {
        if (node = group0[i] || group1[i]) {
          merge2[i] = node;
        }
      }
    }
    for (; j < m0; ++j) {
      merges[j] = groups0[j];
    }
    return new Selection(merges, this._parents);
  }
  function selection_order() {
    for (var groups = this._groups, j = -1, m = groups.length; ++j < m; ) {
      for (var group3 = groups[j], i = group3.length - 1, next = group3[i], node; --i >= 0; ) {
        if (node = group3[i]) {
          if (next && node.compareDocumentPosition(next) ^ 4) next.parentNode.insertBefore(node, next);
          next = node;
        }
      }
    }
    return this;
  }
  function selection_sort(compare3) {
    if (!compare3) compare3 = ascending2;
    function compareNode(a2, b) {
      return a2 && b ? compare3(a2.__data__, b.__data__) : !a2 - !b;
    }
    for (var groups = this._groups, m = groups.length, sortgroups = new Array(m), j = 0; j < m; ++j) {
      for (var group3 = groups[j], n = group3.length, sortgroup = sortgroups[j] = new Array(n), node, i = 0; i < n; ++i) {
        if (node = group3[i]) {
          sortgroup[i] = node;
        }
      }
      sortgroup.sort(compareNode);
    }
    return new Selection(sortgroups, this._parents).order();
  }
  function ascending2(a2, b) {
    return a2 < b ? -1 : a2 > b ? 1 : a2 >= b ? 0 : NaN;
  }
  function selection_call() {
    var callback = arguments[0];
    arguments[0] = this;
    callback.apply(null, arguments);
    return this;
  }
  function selection_nodes() {
    return Array.from(this);
  }
  function selection_node() {
    for (var groups = this._groups, j = 0, m = groups.length; j < m; ++j) {
      for (var group3 = groups[j], i = 0, n = group3.length; i < n; ++i) {
        var node = group3[i];
        if (node) return node;
      }
    }
    return null;
  }
  function selection_size() {
    let size = 0;
    for (const node of this) ++size;
    return size;
  }
  function selection_empty() {
    return !this.node();
  }
  function selection_each(callback) {
    for (var groups = this._groups, j = 0, m = groups.length; j < m; ++j) {
      for (var group3 = groups[j], i = 0, n = group3.length, node; i < n; ++i) {
        if (node = group3[i]) callback.call(node, node.__data__, i, group3);
      }
    }
    return this;
  }
  function attrRemove(name) {
    return function() {
      this.removeAttribute(name);
    };
  }
  function attrRemoveNS(fullname) {
    return function() {
      this.removeAttributeNS(fullname.space, fullname.local);
    };
  }
  function attrConstant(name, value2) {
    return function() {
      this.setAttribute(name, value2);
    };
  }
  function attrConstantNS(fullname, value2) {
    return function() {
      this.setAttributeNS(fullname.space, fullname.local, value2);
    };
  }
  function attrFunction(name, value2) {
    return function() {
      var v = value2.apply(this, arguments);
      if (v == null) this.removeAttribute(name);
      else this.setAttribute(name, v);
    };
  }
  function attrFunctionNS(fullname, value2) {
    return function() {
      var v = value2.apply(this, arguments);
      if (v == null) this.removeAttributeNS(fullname.space, fullname.local);
      else this.setAttributeNS(fullname.space, fullname.local, v);
    };
  }
  function selection_attr(name, value2) {
    var fullname = namespace(name);
    if (arguments.length < 2) {
      var node = this.node();
      return fullname.local ? node.getAttributeNS(fullname.space, fullname.local) : node.getAttribute(fullname);
    }
    return this.each((value2 == null ? fullname.local ? attrRemoveNS : attrRemove : typeof value2 === "function" ? fullname.local ? attrFunctionNS : attrFunction : fullname.local ? attrConstantNS : attrConstant)(fullname, value2));
  }
  function defaultView(node) {
    return node.ownerDocument && node.ownerDocument.defaultView || node.document && node || node.defaultView;
  }
  function styleRemove(name) {
    return function() {
      this.style.removeProperty(name);
    };
  }
  function styleConstant(name, value2, priority) {
    return function() {
      this.style.setProperty(name, value2, priority);
    };
  }
  function styleFunction(name, value2, priority) {
    return function() {
      var v = value2.apply(this, arguments);
      if (v == null) this.style.removeProperty(name);
      else this.style.setProperty(name, v, priority);
    };
  }
  function selection_style(name, value2, priority) {
    return arguments.length > 1 ? this.each((value2 == null ? styleRemove : typeof value2 === "function" ? styleFunction : styleConstant)(name, value2, priority == null ? "" : priority)) : styleValue(this.node(), name);
  }
  function styleValue(node, name) {
    return node.style.getPropertyValue(name) || defaultView(node).getComputedStyle(node, null).getPropertyValue(name);
  }
  function propertyRemove(name) {
    return function() {
      delete this[name];
    };
  }
  function propertyConstant(name, value2) {
    return function() {
      this[name] = value2;
    };
  }
  function propertyFunction(name, value2) {
    return function() {
      var v = value2.apply(this, arguments);
      if (v == null) delete this[name];
      else this[name] = v;
    };
  }
  function selection_property(name, value2) {
    return arguments.length > 1 ? this.each((value2 == null ? propertyRemove : typeof value2 === "function" ? propertyFunction : propertyConstant)(name, value2)) : this.node()[name];
  }
  function classArray(string3) {
    return string3.trim().split(/^|\s+/);
  }
  function classList(node) {
    return node.classList || new ClassList(node);
  }
  function ClassList(node) {
    this._node = node;
    this._names = classArray(node.getAttribute("class") || "");
  }
  ClassList.prototype = {
    add: function(name) {
      var i = this._names.indexOf(name);
      if (i < 0) {
        this._names.push(name);
        this._node.setAttribute("class", this._names.join(" "));
      }
    },
    remove: function(name) {
      var i = this._names.indexOf(name);
      if (i >= 0) {
        this._names.splice(i, 1);
        this._node.setAttribute("class", this._names.join(" "));
      }
    },
    contains: function(name) {
      return this._names.indexOf(name) >= 0;
    }
  };
  function classedAdd(node, names) {
    var list = classList(node), i = -1, n = names.length;
    while (++i < n) list.add(names[i]);
  }
  function classedRemove(node, names) {
    var list = classList(node), i = -1, n = names.length;
    while (++i < n) list.remove(names[i]);
  }
  function classedTrue(names) {
    return function() {
      classedAdd(this, names);
    };
  }
  function classedFalse(names) {
    return function() {
      classedRemove(this, names);
    };
  }
  function classedFunction(names, value2) {
    return function() {
      (value2.apply(this, arguments) ? classedAdd : classedRemove)(this, names);
    };
  }
  function selection_classed(name, value2) {
    var names = classArray(name + "");
    if (arguments.length < 2) {
      var list = classList(this.node()), i = -1, n = names.length;
      while (++i < n) if (!list.contains(names[i])) return false;
      return true;
    }
    return this.each((typeof value2 === "function" ? classedFunction : value2 ? classedTrue : classedFalse)(names, value2));
  }
  function textRemove() {
    this.textContent = "";
  }
  function textConstant(value2) {
    return function() {
      this.textContent = value2;
    };
  }
  function textFunction(value2) {
    return function() {
      var v = value2.apply(this, arguments);
      this.textContent = v == null ? "" : v;
    };
  }
  function selection_text(value2) {
    return arguments.length ? this.each(value2 == null ? textRemove : (typeof value2 === "function" ? textFunction : textConstant)(value2)) : this.node().textContent;
  }
  function htmlRemove() {
    this.innerHTML = "";
  }
  function htmlConstant(value2) {
    return function() {
      this.innerHTML = value2;
    };
  }
  function htmlFunction(value2) {
    return function() {
      var v = value2.apply(this, arguments);
      this.innerHTML = v == null ? "" : v;
    };
  }
  function selection_html(value2) {
    return arguments.length ? this.each(value2 == null ? htmlRemove : (typeof value2 === "function" ? htmlFunction : htmlConstant)(value2)) : this.node().innerHTML;
  }
  function raise() {
    if (this.nextSibling) this.parentNode.appendChild(this);
  }
  function selection_raise() {
    return this.each(raise);
  }
  function lower() {
    if (this.previousSibling) this.parentNode.insertBefore(this, this.parentNode.firstChild);
  }
  function selection_lower() {
    return this.each(lower);
  }
  function selection_append(name) {
    var create2 = typeof name === "function" ? name : creator(name);
    return this.select(function() {
      return this.appendChild(create2.apply(this, arguments));
    });
  }
  function constantNull() {
    return null;
  }
  function selection_insert(name, before) {
    var create2 = typeof name === "function" ? name : creator(name), select2 = before == null ? constantNull : typeof before === "function" ? before : selector(before);
    return this.select(function() {
      return this.insertBefore(create2.apply(this, arguments), select2.apply(this, arguments) || null);
    });
  }
  function remove() {
    var parent = this.parentNode;
    if (parent) parent.removeChild(this);
  }
  function selection_remove() {
    return this.each(remove);
  }
  function selection_cloneShallow() {
    var clone = this.cloneNode(false), parent = this.parentNode;
    return parent ? parent.insertBefore(clone, this.nextSibling) : clone;
  }
  function selection_cloneDeep() {
    var clone = this.cloneNode(true), parent = this.parentNode;
    return parent ? parent.insertBefore(clone, this.nextSibling) : clone;
  }
  function selection_clone(deep) {
    return this.select(deep ? selection_cloneDeep : selection_cloneShallow);
  }
  function selection_datum(value2) {
    return arguments.length ? this.property("__data__", value2) : this.node().__data__;
  }
  function contextListener(listener) {
    return function(event) {
      listener.call(this, event, this.__data__);
    };
  }
  function parseTypenames(typenames) {
    return typenames.trim().split(/^|\s+/).map(function(t) {
      var name = "", i = t.indexOf(".");
      if (i >= 0) name = t.slice(i + 1), t = t.slice(0, i);
      return { type: t, name };
    });
  }
  function onRemove(typename) {
    return function() {
      var on = this.__on;
      if (!on) return;
      for (var j = 0, i = -1, m = on.length, o; j < m; ++j) {
        if (o = on[j], (!typename.type || o.type === typename.type) && o.name === typename.name) {
          this.removeEventListener(o.type, o.listener, o.options);
        } else {
          on[++i] = o;
        }
      }
      if (++i) on.length = i;
      else delete this.__on;
    };
  }
  function onAdd(typename, value2, options) {
    return function() {
      var on = this.__on, o, listener = contextListener(value2);
      if (on) for (var j = 0, m = on.length; j < m; ++j) {
        if ((o = on[j]).type === typename.type && o.name === typename.name) {
          this.removeEventListener(o.type, o.listener, o.options);
          this.addEventListener(o.type, o.listener = listener, o.options = options);
          o.value = value2;
          return;
        }
      }
      this.addEventListener(typename.type, listener, options);
      o = { type: typename.type, name: typename.name, value: value2, listener, options };
      if (!on) this.__on = [o];
      else on.push(o);
    };
  }
  function selection_on(typename, value2, options) {
    var typenames = parseTypenames(typename + ""), i, n = typenames.length, t;
    if (arguments.length < 2) {
      var on = this.node().__on;
      if (on) for (var j = 0, m = on.length, o; j < m; ++j) {
        for (i = 0, o = on[j]; i < n; ++i) {
          if ((t = typenames[i]).type === o.type && t.name === o.name) {
            return o.value;
          }
        }
      }
      return;
    }
    on = value2 ? onAdd : onRemove;
    for (i = 0; i < n; ++i) this.each(on(typenames[i], value2, options));
    return this;
  }
  function dispatchEvent(node, type, params) {
    var window2 = defaultView(node), event = window2.CustomEvent;
    if (typeof event === "function") {
      event = new event(type, params);
    } else {
      event = window2.document.createEvent("Event");
      if (params) event.initEvent(type, params.bubbles, params.cancelable), event.detail = params.detail;
      else event.initEvent(type, false, false);
    }
    node.dispatchEvent(event);
  }
  function dispatchConstant(type, params) {
    return function() {
      return dispatchEvent(this, type, params);
    };
  }
  function dispatchFunction(type, params) {
    return function() {
      return dispatchEvent(this, type, params.apply(this, arguments));
    };
  }
  function selection_dispatch(type, params) {
    return this.each((typeof params === "function" ? dispatchFunction : dispatchConstant)(type, params));
  }
  function* selection_iterator() {
    for (var groups = this._groups, j = 0, m = groups.length; j < m; ++j) {
      for (var group3 = groups[j], i = 0, n = group3.length, node; i < n; ++i) {
        if (node = group3[i]) yield node;
      }
    }
  }
  var root = [null];
  function Selection(groups, parents) {
    this._groups = groups;
    this._parents = parents;
  }
  function selection() {
    return new Selection([[document.documentElement]], root);
  }
  function selection_selection() {
    return this;
  }
  Selection.prototype = selection.prototype = {
    constructor: Selection,
    select: selection_select,
    selectAll: selection_selectAll,
    selectChild: selection_selectChild,
    selectChildren: selection_selectChildren,
    filter: selection_filter,
    data: selection_data,
    enter: selection_enter,
    exit: selection_exit,
    join: selection_join,
    merge: selection_merge,
    selection: selection_selection,
    order: selection_order,
    sort: selection_sort,
    call: selection_call,
    nodes: selection_nodes,
    node: selection_node,
    size: selection_size,
    empty: selection_empty,
    each: selection_each,
    attr: selection_attr,
    style: selection_style,
    property: selection_property,
    classed: selection_classed,
    text: selection_text,
    html: selection_html,
    raise: selection_raise,
    lower: selection_lower,
    append: selection_append,
    insert: selection_insert,
    remove: selection_remove,
    clone: selection_clone,
    datum: selection_datum,
    on: selection_on,
    dispatch: selection_dispatch,
    [Symbol.iterator]: selection_iterator
  };
  function select(selector2) {
    return typeof selector2 === "string" ? new Selection([[document.querySelector(selector2)]], [document.documentElement]) : new Selection([[selector2]], root);
  }
  var nextId = 0;
  function local() {
    return new Local();
  }
  function Local() {
    this._ = "@" + (++nextId).toString(36);
  }
  Local.prototype = local.prototype = {
    constructor: Local,
    get: function(node) {
      var id = this._;
      while (!(id in node)) if (!(node = node.parentNode)) return;
      return node[id];
    },
    set: function(node, value2) {
      return node[this._] = value2;
    },
    remove: function(node) {
      return this._ in node && delete node[this._];
    },
    toString: function() {
      return this._;
    }
  };
  function sourceEvent(event) {
    let sourceEvent2;
    while (sourceEvent2 = event.sourceEvent) event = sourceEvent2;
    return event;
  }
  function pointer(event, node) {
    event = sourceEvent(event);
    if (node === void 0) node = event.currentTarget;
    if (node) {
      var svg = node.ownerSVGElement || node;
      if (svg.createSVGPoint) {
        var point3 = svg.createSVGPoint();
        point3.x = event.clientX, point3.y = event.clientY;
        point3 = point3.matrixTransform(node.getScreenCTM().inverse());
        return [point3.x, point3.y];
      }
      if (node.getBoundingClientRect) {
        var rect2 = node.getBoundingClientRect();
        return [event.clientX - rect2.left - node.clientLeft, event.clientY - rect2.top - node.clientTop];
      }
    }
    return [event.pageX, event.pageY];
  }

  // node_modules/d3-color/dist/d3-color.mjs
  function define(constructor, factory, prototype) {
    constructor.prototype = factory.prototype = prototype;
    prototype.constructor = constructor;
  }
  function extend(parent, definition) {
    var prototype = Object.create(parent.prototype);
    for (var key in definition) prototype[key] = definition[key];
    return prototype;
  }
  function Color() {
  }
  var darker = 0.7;
  var brighter = 1 / darker;
  var reI = "\\s*([+-]?\\d+)\\s*";
  var reN = "\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*";
  var reP = "\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*";
  var reHex = /^#([0-9a-f]{3,8})$/;
  var reRgbInteger = new RegExp(`^rgb\\(${reI},${reI},${reI}\\)$`);
  var reRgbPercent = new RegExp(`^rgb\\(${reP},${reP},${reP}\\)$`);
  var reRgbaInteger = new RegExp(`^rgba\\(${reI},${reI},${reI},${reN}\\)$`);
  var reRgbaPercent = new RegExp(`^rgba\\(${reP},${reP},${reP},${reN}\\)$`);
  var reHslPercent = new RegExp(`^hsl\\(${reN},${reP},${reP}\\)$`);
  var reHslaPercent = new RegExp(`^hsla\\(${reN},${reP},${reP},${reN}\\)$`);
  var named = {
    aliceblue: 15792383,
    antiquewhite: 16444375,
    aqua: 65535,
    aquamarine: 8388564,
    azure: 15794175,
    beige: 16119260,
    bisque: 16770244,
    black: 0,
    blanchedalmond: 16772045,
    blue: 255,
    blueviolet: 9055202,
    brown: 10824234,
    burlywood: 14596231,
    cadetblue: 6266528,
    chartreuse: 8388352,
    chocolate: 13789470,
    coral: 16744272,
    cornflowerblue: 6591981,
    cornsilk: 16775388,
    crimson: 14423100,
    cyan: 65535,
    darkblue: 139,
    darkcyan: 35723,
    darkgoldenrod: 12092939,
    darkgray: 11119017,
    darkgreen: 25600,
    darkgrey: 11119017,
    darkkhaki: 12433259,
    darkmagenta: 9109643,
    darkolivegreen: 5597999,
    darkorange: 16747520,
    darkorchid: 10040012,
    darkred: 9109504,
    darksalmon: 15308410,
    darkseagreen: 9419919,
    darkslateblue: 4734347,
    darkslategray: 3100495,
    darkslategrey: 3100495,
    darkturquoise: 52945,
    darkviolet: 9699539,
    deeppink: 16716947,
    deepskyblue: 49151,
    dimgray: 6908265,
    dimgrey: 6908265,
    dodgerblue: 2003199,
    firebrick: 11674146,
    floralwhite: 16775920,
    forestgreen: 2263842,
    fuchsia: 16711935,
    gainsboro: 14474460,
    ghostwhite: 16316671,
    gold: 16766720,
    goldenrod: 14329120,
    gray: 8421504,
    green: 32768,
    greenyellow: 11403055,
    grey: 8421504,
    honeydew: 15794160,
    hotpink: 16738740,
    indianred: 13458524,
    indigo: 4915330,
    ivory: 16777200,
    khaki: 15787660,
    lavender: 15132410,
    lavenderblush: 16773365,
    lawngreen: 8190976,
    lemonchiffon: 16775885,
    lightblue: 11393254,
    lightcoral: 15761536,
    lightcyan: 14745599,
    lightgoldenrodyellow: 16448210,
    lightgray: 13882323,
    lightgreen: 9498256,
    lightgrey: 13882323,
    lightpink: 16758465,
    lightsalmon: 16752762,
    lightseagreen: 2142890,
    lightskyblue: 8900346,
    lightslategray: 7833753,
    lightslategrey: 7833753,
    lightsteelblue: 11584734,
    lightyellow: 16777184,
    lime: 65280,
    limegreen: 3329330,
    linen: 16445670,
    magenta: 16711935,
    maroon: 8388608,
    mediumaquamarine: 6737322,
    mediumblue: 205,
    mediumorchid: 12211667,
    mediumpurple: 9662683,
    mediumseagreen: 3978097,
    mediumslateblue: 8087790,
    mediumspringgreen: 64154,
    mediumturquoise: 4772300,
    mediumvioletred: 13047173,
    midnightblue: 1644912,
    mintcream: 16121850,
    mistyrose: 16770273,
    moccasin: 16770229,
    navajowhite: 16768685,
    navy: 128,
    oldlace: 16643558,
    olive: 8421376,
    olivedrab: 7048739,
    orange: 16753920,
    orangered: 16729344,
    orchid: 14315734,
    palegoldenrod: 15657130,
    palegreen: 10025880,
    paleturquoise: 11529966,
    palevioletred: 14381203,
    papayawhip: 16773077,
    peachpuff: 16767673,
    peru: 13468991,
    pink: 16761035,
    plum: 14524637,
    powderblue: 11591910,
    purple: 8388736,
    rebeccapurple: 6697881,
    red: 16711680,
    rosybrown: 12357519,
    royalblue: 4286945,
    saddlebrown: 9127187,
    salmon: 16416882,
    sandybrown: 16032864,
    seagreen: 3050327,
    seashell: 16774638,
    sienna: 10506797,
    silver: 12632256,
    skyblue: 8900331,
    slateblue: 6970061,
    slategray: 7372944,
    slategrey: 7372944,
    snow: 16775930,
    springgreen: 65407,
    steelblue: 4620980,
    tan: 13808780,
    teal: 32896,
    thistle: 14204888,
    tomato: 16737095,
    turquoise: 4251856,
    violet: 15631086,
    wheat: 16113331,
    white: 16777215,
    whitesmoke: 16119285,
    yellow: 16776960,
    yellowgreen: 10145074
  };
  define(Color, color, {
    copy(channels) {
      return Object.assign(new this.constructor(), this, channels);
    },
    displayable() {
      return this.rgb().displayable();
    },
    hex: color_formatHex,
    // Deprecated! Use color.formatHex.
    formatHex: color_formatHex,
    formatHex8: color_formatHex8,
    formatHsl: color_formatHsl,
    formatRgb: color_formatRgb,
    toString: color_formatRgb
  });
  function color_formatHex() {
    return this.rgb().formatHex();
  }
  function color_formatHex8() {
    return this.rgb().formatHex8();
  }
  function color_formatHsl() {
    return hslConvert(this).formatHsl();
  }
  function color_formatRgb() {
    return this.rgb().formatRgb();
  }
  function color(format3) {
    var m, l;
    format3 = (format3 + "").trim().toLowerCase();
    return (m = reHex.exec(format3)) ? (l = m[1].length, m = parseInt(m[1], 16), l === 6 ? rgbn(m) : l === 3 ? new Rgb(m >> 8 & 15 | m >> 4 & 240, m >> 4 & 15 | m & 240, (m & 15) << 4 | m & 15, 1) : l === 8 ? rgba(m >> 24 & 255, m >> 16 & 255, m >> 8 & 255, (m & 255) / 255) : l === 4 ? rgba(m >> 12 & 15 | m >> 8 & 240, m >> 8 & 15 | m >> 4 & 240, m >> 4 & 15 | m & 240, ((m & 15) << 4 | m & 15) / 255) : null) : (m = reRgbInteger.exec(format3)) ? new Rgb(m[1], m[2], m[3], 1) : (m = reRgbPercent.exec(format3)) ? new Rgb(m[1] * 255 / 100, m[2] * 255 / 100, m[3] * 255 / 100, 1) : (m = reRgbaInteger.exec(format3)) ? rgba(m[1], m[2], m[3], m[4]) : (m = reRgbaPercent.exec(format3)) ? rgba(m[1] * 255 / 100, m[2] * 255 / 100, m[3] * 255 / 100, m[4]) : (m = reHslPercent.exec(format3)) ? hsla(m[1], m[2] / 100, m[3] / 100, 1) : (m = reHslaPercent.exec(format3)) ? hsla(m[1], m[2] / 100, m[3] / 100, m[4]) : named.hasOwnProperty(format3) ? rgbn(named[format3]) : format3 === "transparent" ? new Rgb(NaN, NaN, NaN, 0) : null;
  }
  function rgbn(n) {
    return new Rgb(n >> 16 & 255, n >> 8 & 255, n & 255, 1);
  }
  function rgba(r, g, b, a2) {
    if (a2 <= 0) r = g = b = NaN;
    return new Rgb(r, g, b, a2);
  }
  function rgbConvert(o) {
    if (!(o instanceof Color)) o = color(o);
    if (!o) return new Rgb();
    o = o.rgb();
    return new Rgb(o.r, o.g, o.b, o.opacity);
  }
  function rgb(r, g, b, opacity2) {
    return arguments.length === 1 ? rgbConvert(r) : new Rgb(r, g, b, opacity2 == null ? 1 : opacity2);
  }
  function Rgb(r, g, b, opacity2) {
    this.r = +r;
    this.g = +g;
    this.b = +b;
    this.opacity = +opacity2;
  }
  define(Rgb, rgb, extend(Color, {
    brighter(k2) {
      k2 = k2 == null ? brighter : Math.pow(brighter, k2);
      return new Rgb(this.r * k2, this.g * k2, this.b * k2, this.opacity);
    },
    darker(k2) {
      k2 = k2 == null ? darker : Math.pow(darker, k2);
      return new Rgb(this.r * k2, this.g * k2, this.b * k2, this.opacity);
    },
    rgb() {
      return this;
    },
    clamp() {
      return new Rgb(clampi(this.r), clampi(this.g), clampi(this.b), clampa(this.opacity));
    },
    displayable() {
      return -0.5 <= this.r && this.r < 255.5 && (-0.5 <= this.g && this.g < 255.5) && (-0.5 <= this.b && this.b < 255.5) && (0 <= this.opacity && this.opacity <= 1);
    },
    hex: rgb_formatHex,
    // Deprecated! Use color.formatHex.
    formatHex: rgb_formatHex,
    formatHex8: rgb_formatHex8,
    formatRgb: rgb_formatRgb,
    toString: rgb_formatRgb
  }));
  function rgb_formatHex() {
    return `#${hex(this.r)}${hex(this.g)}${hex(this.b)}`;
  }
  function rgb_formatHex8() {
    return `#${hex(this.r)}${hex(this.g)}${hex(this.b)}${hex((isNaN(this.opacity) ? 1 : this.opacity) * 255)}`;
  }
  function rgb_formatRgb() {
    const a2 = clampa(this.opacity);
    return `${a2 === 1 ? "rgb(" : "rgba("}${clampi(this.r)}, ${clampi(this.g)}, ${clampi(this.b)}${a2 === 1 ? ")" : `, ${a2})`}`;
  }
  function clampa(opacity2) {
    return isNaN(opacity2) ? 1 : Math.max(0, Math.min(1, opacity2));
  }
  function clampi(value2) {
    return Math.max(0, Math.min(255, Math.round(value2) || 0));
  }
  function hex(value2) {
    value2 = clampi(value2);
    return (value2 < 16 ? "0" : "") + value2.toString(16);
  }
  function hsla(h, s2, l, a2) {
    if (a2 <= 0) h = s2 = l = NaN;
    else if (l <= 0 || l >= 1) h = s2 = NaN;
    else if (s2 <= 0) h = NaN;
    return new Hsl(h, s2, l, a2);
  }
  function hslConvert(o) {
    if (o instanceof Hsl) return new Hsl(o.h, o.s, o.l, o.opacity);
    if (!(o instanceof Color)) o = color(o);
    if (!o) return new Hsl();
    if (o instanceof Hsl) return o;
    o = o.rgb();
    var r = o.r / 255, g = o.g / 255, b = o.b / 255, min3 = Math.min(r, g, b), max2 = Math.max(r, g, b), h = NaN, s2 = max2 - min3, l = (max2 + min3) / 2;
    if (s2) {
      if (r === max2) h = (g - b) / s2 + (g < b) * 6;
      else if (g === max2) h = (b - r) / s2 + 2;
      else h = (r - g) / s2 + 4;
      s2 /= l < 0.5 ? max2 + min3 : 2 - max2 - min3;
      h *= 60;
    } else {
      s2 = l > 0 && l < 1 ? 0 : h;
    }
    return new Hsl(h, s2, l, o.opacity);
  }
  function hsl(h, s2, l, opacity2) {
    return arguments.length === 1 ? hslConvert(h) : new Hsl(h, s2, l, opacity2 == null ? 1 : opacity2);
  }
  function Hsl(h, s2, l, opacity2) {
    this.h = +h;
    this.s = +s2;
    this.l = +l;
    this.opacity = +opacity2;
  }
  define(Hsl, hsl, extend(Color, {
    brighter(k2) {
      k2 = k2 == null ? brighter : Math.pow(brighter, k2);
      return new Hsl(this.h, this.s, this.l * k2, this.opacity);
    },
    darker(k2) {
      k2 = k2 == null ? darker : Math.pow(darker, k2);
      return new Hsl(this.h, this.s, this.l * k2, this.opacity);
    },
    rgb() {
      var h = this.h % 360 + (this.h < 0) * 360, s2 = isNaN(h) || isNaN(this.s) ? 0 : this.s, l = this.l, m2 = l + (l < 0.5 ? l : 1 - l) * s2, m1 = 2 * l - m2;
      return new Rgb(
        hsl2rgb(h >= 240 ? h - 240 : h + 120, m1, m2),
        hsl2rgb(h, m1, m2),
        hsl2rgb(h < 120 ? h + 240 : h - 120, m1, m2),
        this.opacity
      );
    },
    clamp() {
      return new Hsl(clamph(this.h), clampt(this.s), clampt(this.l), clampa(this.opacity));
    },
    displayable() {
      return (0 <= this.s && this.s <= 1 || isNaN(this.s)) && (0 <= this.l && this.l <= 1) && (0 <= this.opacity && this.opacity <= 1);
    },
    formatHsl() {
      const a2 = clampa(this.opacity);
      return `${a2 === 1 ? "hsl(" : "hsla("}${clamph(this.h)}, ${clampt(this.s) * 100}%, ${clampt(this.l) * 100}%${a2 === 1 ? ")" : `, ${a2})`}`;
    }
  }));
  function clamph(value2) {
    value2 = (value2 || 0) % 360;
    return value2 < 0 ? value2 + 360 : value2;
  }
  function clampt(value2) {
    return Math.max(0, Math.min(1, value2 || 0));
  }
  function hsl2rgb(h, m1, m2) {
    return (h < 60 ? m1 + (m2 - m1) * h / 60 : h < 180 ? m2 : h < 240 ? m1 + (m2 - m1) * (240 - h) / 60 : m1) * 255;
  }
  var radians = Math.PI / 180;
  var degrees = 180 / Math.PI;
  var K = 18;
  var Xn = 0.96422;
  var Yn = 1;
  var Zn = 0.82521;
  var t0 = 4 / 29;
  var t1 = 6 / 29;
  var t2 = 3 * t1 * t1;
  var t3 = t1 * t1 * t1;
  function labConvert(o) {
    if (o instanceof Lab) return new Lab(o.l, o.a, o.b, o.opacity);
    if (o instanceof Hcl) return hcl2lab(o);
    if (!(o instanceof Rgb)) o = rgbConvert(o);
    var r = rgb2lrgb(o.r), g = rgb2lrgb(o.g), b = rgb2lrgb(o.b), y2 = xyz2lab((0.2225045 * r + 0.7168786 * g + 0.0606169 * b) / Yn), x2, z;
    if (r === g && g === b) x2 = z = y2;
    else {
      x2 = xyz2lab((0.4360747 * r + 0.3850649 * g + 0.1430804 * b) / Xn);
      z = xyz2lab((0.0139322 * r + 0.0971045 * g + 0.7141733 * b) / Zn);
    }
    return new Lab(116 * y2 - 16, 500 * (x2 - y2), 200 * (y2 - z), o.opacity);
  }
  function lab(l, a2, b, opacity2) {
    return arguments.length === 1 ? labConvert(l) : new Lab(l, a2, b, opacity2 == null ? 1 : opacity2);
  }
  function Lab(l, a2, b, opacity2) {
    this.l = +l;
    this.a = +a2;
    this.b = +b;
    this.opacity = +opacity2;
  }
  define(Lab, lab, extend(Color, {
    brighter(k2) {
      return new Lab(this.l + K * (k2 == null ? 1 : k2), this.a, this.b, this.opacity);
    },
    darker(k2) {
      return new Lab(this.l - K * (k2 == null ? 1 : k2), this.a, this.b, this.opacity);
    },
    rgb() {
      var y2 = (this.l + 16) / 116, x2 = isNaN(this.a) ? y2 : y2 + this.a / 500, z = isNaN(this.b) ? y2 : y2 - this.b / 200;
      x2 = Xn * lab2xyz(x2);
      y2 = Yn * lab2xyz(y2);
      z = Zn * lab2xyz(z);
      return new Rgb(
        lrgb2rgb(3.1338561 * x2 - 1.6168667 * y2 - 0.4906146 * z),
        lrgb2rgb(-0.9787684 * x2 + 1.9161415 * y2 + 0.033454 * z),
        lrgb2rgb(0.0719453 * x2 - 0.2289914 * y2 + 1.4052427 * z),
        this.opacity
      );
    }
  }));
  function xyz2lab(t) {
    return t > t3 ? Math.pow(t, 1 / 3) : t / t2 + t0;
  }
  function lab2xyz(t) {
    return t > t1 ? t * t * t : t2 * (t - t0);
  }
  function lrgb2rgb(x2) {
    return 255 * (x2 <= 31308e-7 ? 12.92 * x2 : 1.055 * Math.pow(x2, 1 / 2.4) - 0.055);
  }
  function rgb2lrgb(x2) {
    return (x2 /= 255) <= 0.04045 ? x2 / 12.92 : Math.pow((x2 + 0.055) / 1.055, 2.4);
  }
  function hclConvert(o) {
    if (o instanceof Hcl) return new Hcl(o.h, o.c, o.l, o.opacity);
    if (!(o instanceof Lab)) o = labConvert(o);
    if (o.a === 0 && o.b === 0) return new Hcl(NaN, 0 < o.l && o.l < 100 ? 0 : NaN, o.l, o.opacity);
    var h = Math.atan2(o.b, o.a) * degrees;
    return new Hcl(h < 0 ? h + 360 : h, Math.sqrt(o.a * o.a + o.b * o.b), o.l, o.opacity);
  }
  function hcl(h, c3, l, opacity2) {
    return arguments.length === 1 ? hclConvert(h) : new Hcl(h, c3, l, opacity2 == null ? 1 : opacity2);
  }
  function Hcl(h, c3, l, opacity2) {
    this.h = +h;
    this.c = +c3;
    this.l = +l;
    this.opacity = +opacity2;
  }
  function hcl2lab(o) {
    if (isNaN(o.h)) return new Lab(o.l, 0, 0, o.opacity);
    var h = o.h * radians;
    return new Lab(o.l, Math.cos(h) * o.c, Math.sin(h) * o.c, o.opacity);
  }
  define(Hcl, hcl, extend(Color, {
    brighter(k2) {
      return new Hcl(this.h, this.c, this.l + K * (k2 == null ? 1 : k2), this.opacity);
    },
    darker(k2) {
      return new Hcl(this.h, this.c, this.l - K * (k2 == null ? 1 : k2), this.opacity);
    },
    rgb() {
      return hcl2lab(this).rgb();
    }
  }));
  var A = -0.14861;
  var B = 1.78277;
  var C = -0.29227;
  var D = -0.90649;
  var E = 1.97294;
  var ED = E * D;
  var EB = E * B;
  var BC_DA = B * C - D * A;
  function cubehelixConvert(o) {
    if (o instanceof Cubehelix) return new Cubehelix(o.h, o.s, o.l, o.opacity);
    if (!(o instanceof Rgb)) o = rgbConvert(o);
    var r = o.r / 255, g = o.g / 255, b = o.b / 255, l = (BC_DA * b + ED * r - EB * g) / (BC_DA + ED - EB), bl = b - l, k2 = (E * (g - l) - C * bl) / D, s2 = Math.sqrt(k2 * k2 + bl * bl) / (E * l * (1 - l)), h = s2 ? Math.atan2(k2, bl) * degrees - 120 : NaN;
    return new Cubehelix(h < 0 ? h + 360 : h, s2, l, o.opacity);
  }
  function cubehelix(h, s2, l, opacity2) {
    return arguments.length === 1 ? cubehelixConvert(h) : new Cubehelix(h, s2, l, opacity2 == null ? 1 : opacity2);
  }
  function Cubehelix(h, s2, l, opacity2) {
    this.h = +h;
    this.s = +s2;
    this.l = +l;
    this.opacity = +opacity2;
  }
  define(Cubehelix, cubehelix, extend(Color, {
    brighter(k2) {
      k2 = k2 == null ? brighter : Math.pow(brighter, k2);
      return new Cubehelix(this.h, this.s, this.l * k2, this.opacity);
    },
    darker(k2) {
      k2 = k2 == null ? darker : Math.pow(darker, k2);
      return new Cubehelix(this.h, this.s, this.l * k2, this.opacity);
    },
    rgb() {
      var h = isNaN(this.h) ? 0 : (this.h + 120) * radians, l = +this.l, a2 = isNaN(this.s) ? 0 : this.s * l * (1 - l), cosh2 = Math.cos(h), sinh2 = Math.sin(h);
      return new Rgb(
        255 * (l + a2 * (A * cosh2 + B * sinh2)),
        255 * (l + a2 * (C * cosh2 + D * sinh2)),
        255 * (l + a2 * (E * cosh2)),
        this.opacity
      );
    }
  }));

  // node_modules/d3-interpolate/dist/d3-interpolate.mjs
  function basis(t13, v0, v1, v2, v3) {
    var t22 = t13 * t13, t32 = t22 * t13;
    return ((1 - 3 * t13 + 3 * t22 - t32) * v0 + (4 - 6 * t22 + 3 * t32) * v1 + (1 + 3 * t13 + 3 * t22 - 3 * t32) * v2 + t32 * v3) / 6;
  }
  function basis$1(values2) {
    var n = values2.length - 1;
    return function(t) {
      var i = t <= 0 ? t = 0 : t >= 1 ? (t = 1, n - 1) : Math.floor(t * n), v1 = values2[i], v2 = values2[i + 1], v0 = i > 0 ? values2[i - 1] : 2 * v1 - v2, v3 = i < n - 1 ? values2[i + 2] : 2 * v2 - v1;
      return basis((t - i / n) * n, v0, v1, v2, v3);
    };
  }
  function basisClosed(values2) {
    var n = values2.length;
    return function(t) {
      var i = Math.floor(((t %= 1) < 0 ? ++t : t) * n), v0 = values2[(i + n - 1) % n], v1 = values2[i % n], v2 = values2[(i + 1) % n], v3 = values2[(i + 2) % n];
      return basis((t - i / n) * n, v0, v1, v2, v3);
    };
  }
  var constant2 = (x2) => () => x2;
  function linear(a2, d) {
    return function(t) {
      return a2 + t * d;
    };
  }
  function exponential(a2, b, y2) {
    return a2 = Math.pow(a2, y2), b = Math.pow(b, y2) - a2, y2 = 1 / y2, function(t) {
      return Math.pow(a2 + t * b, y2);
    };
  }
  function hue$1(a2, b) {
    var d = b - a2;
    return d ? linear(a2, d > 180 || d < -180 ? d - 360 * Math.round(d / 360) : d) : constant2(isNaN(a2) ? b : a2);
  }
  function gamma(y2) {
    return (y2 = +y2) === 1 ? nogamma : function(a2, b) {
      return b - a2 ? exponential(a2, b, y2) : constant2(isNaN(a2) ? b : a2);
    };
  }
  function nogamma(a2, b) {
    var d = b - a2;
    return d ? linear(a2, d) : constant2(isNaN(a2) ? b : a2);
  }
  var rgb2 = (function rgbGamma(y2) {
    var color3 = gamma(y2);
    function rgb3(start, end) {
      var r = color3((start = rgb(start)).r, (end = rgb(end)).r), g = color3(start.g, end.g), b = color3(start.b, end.b), opacity2 = nogamma(start.opacity, end.opacity);
      return function(t) {
        start.r = r(t);
        start.g = g(t);
        start.b = b(t);
        start.opacity = opacity2(t);
        return start + "";
      };
    }
    rgb3.gamma = rgbGamma;
    return rgb3;
  })(1);
  function rgbSpline(spline) {
    return function(colors2) {
      var n = colors2.length, r = new Array(n), g = new Array(n), b = new Array(n), i, color3;
      for (i = 0; i < n; ++i) {
        color3 = rgb(colors2[i]);
        r[i] = color3.r || 0;
        g[i] = color3.g || 0;
        b[i] = color3.b || 0;
      }
      r = spline(r);
      g = spline(g);
      b = spline(b);
      color3.opacity = 1;
      return function(t) {
        color3.r = r(t);
        color3.g = g(t);
        color3.b = b(t);
        return color3 + "";
      };
    };
  }
  var rgbBasis = rgbSpline(basis$1);
  var rgbBasisClosed = rgbSpline(basisClosed);
  function numberArray(a2, b) {
    if (!b) b = [];
    var n = a2 ? Math.min(b.length, a2.length) : 0, c3 = b.slice(), i;
    return function(t) {
      for (i = 0; i < n; ++i) c3[i] = a2[i] * (1 - t) + b[i] * t;
      return c3;
    };
  }
  function isNumberArray(x2) {
    return ArrayBuffer.isView(x2) && !(x2 instanceof DataView);
  }
  function genericArray(a2, b) {
    var nb = b ? b.length : 0, na = a2 ? Math.min(nb, a2.length) : 0, x2 = new Array(na), c3 = new Array(nb), i;
    for (i = 0; i < na; ++i) x2[i] = value(a2[i], b[i]);
    for (; i < nb; ++i) c3[i] = b[i];
    return function(t) {
      for (i = 0; i < na; ++i) c3[i] = x2[i](t);
      return c3;
    };
  }
  function date(a2, b) {
    var d = /* @__PURE__ */ new Date();
    return a2 = +a2, b = +b, function(t) {
      return d.setTime(a2 * (1 - t) + b * t), d;
    };
  }
  function number3(a2, b) {
    return a2 = +a2, b = +b, function(t) {
      return a2 * (1 - t) + b * t;
    };
  }
  function object(a2, b) {
    var i = {}, c3 = {}, k2;
    if (a2 === null || typeof a2 !== "object") a2 = {};
    if (b === null || typeof b !== "object") b = {};
    for (k2 in b) {
      if (k2 in a2) {
        i[k2] = value(a2[k2], b[k2]);
      } else {
        c3[k2] = b[k2];
      }
    }
    return function(t) {
      for (k2 in i) c3[k2] = i[k2](t);
      return c3;
    };
  }
  var reA = /[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g;
  var reB = new RegExp(reA.source, "g");
  function zero2(b) {
    return function() {
      return b;
    };
  }
  function one(b) {
    return function(t) {
      return b(t) + "";
    };
  }
  function string(a2, b) {
    var bi = reA.lastIndex = reB.lastIndex = 0, am, bm, bs, i = -1, s2 = [], q = [];
    a2 = a2 + "", b = b + "";
    while ((am = reA.exec(a2)) && (bm = reB.exec(b))) {
      if ((bs = bm.index) > bi) {
        bs = b.slice(bi, bs);
        if (s2[i]) s2[i] += bs;
        else s2[++i] = bs;
      }
      if ((am = am[0]) === (bm = bm[0])) {
        if (s2[i]) s2[i] += bm;
        else s2[++i] = bm;
      } else {
        s2[++i] = null;
        q.push({ i, x: number3(am, bm) });
      }
      bi = reB.lastIndex;
    }
    if (bi < b.length) {
      bs = b.slice(bi);
      if (s2[i]) s2[i] += bs;
      else s2[++i] = bs;
    }
    return s2.length < 2 ? q[0] ? one(q[0].x) : zero2(b) : (b = q.length, function(t) {
      for (var i2 = 0, o; i2 < b; ++i2) s2[(o = q[i2]).i] = o.x(t);
      return s2.join("");
    });
  }
  function value(a2, b) {
    var t = typeof b, c3;
    return b == null || t === "boolean" ? constant2(b) : (t === "number" ? number3 : t === "string" ? (c3 = color(b)) ? (b = c3, rgb2) : string : b instanceof color ? rgb2 : b instanceof Date ? date : isNumberArray(b) ? numberArray : Array.isArray(b) ? genericArray : typeof b.valueOf !== "function" && typeof b.toString !== "function" || isNaN(b) ? object : number3)(a2, b);
  }
  function round(a2, b) {
    return a2 = +a2, b = +b, function(t) {
      return Math.round(a2 * (1 - t) + b * t);
    };
  }
  var degrees2 = 180 / Math.PI;
  var identity3 = {
    translateX: 0,
    translateY: 0,
    rotate: 0,
    skewX: 0,
    scaleX: 1,
    scaleY: 1
  };
  function decompose(a2, b, c3, d, e, f) {
    var scaleX, scaleY, skewX;
    if (scaleX = Math.sqrt(a2 * a2 + b * b)) a2 /= scaleX, b /= scaleX;
    if (skewX = a2 * c3 + b * d) c3 -= a2 * skewX, d -= b * skewX;
    if (scaleY = Math.sqrt(c3 * c3 + d * d)) c3 /= scaleY, d /= scaleY, skewX /= scaleY;
    if (a2 * d < b * c3) a2 = -a2, b = -b, skewX = -skewX, scaleX = -scaleX;
    return {
      translateX: e,
      translateY: f,
      rotate: Math.atan2(b, a2) * degrees2,
      skewX: Math.atan(skewX) * degrees2,
      scaleX,
      scaleY
    };
  }
  var svgNode;
  function parseCss(value2) {
    const m = new (typeof DOMMatrix === "function" ? DOMMatrix : WebKitCSSMatrix)(value2 + "");
    return m.isIdentity ? identity3 : decompose(m.a, m.b, m.c, m.d, m.e, m.f);
  }
  function parseSvg(value2) {
    if (value2 == null) return identity3;
    if (!svgNode) svgNode = document.createElementNS("http://www.w3.org/2000/svg", "g");
    svgNode.setAttribute("transform", value2);
    if (!(value2 = svgNode.transform.baseVal.consolidate())) return identity3;
    value2 = value2.matrix;
    return decompose(value2.a, value2.b, value2.c, value2.d, value2.e, value2.f);
  }
  function interpolateTransform(parse2, pxComma, pxParen, degParen) {
    function pop(s2) {
      return s2.length ? s2.pop() + " " : "";
    }
    function translate2(xa, ya, xb, yb, s2, q) {
      if (xa !== xb || ya !== yb) {
        var i = s2.push("translate(", null, pxComma, null, pxParen);
        q.push({ i: i - 4, x: number3(xa, xb) }, { i: i - 2, x: number3(ya, yb) });
      } else if (xb || yb) {
        s2.push("translate(" + xb + pxComma + yb + pxParen);
      }
    }
    function rotate(a2, b, s2, q) {
      if (a2 !== b) {
        if (a2 - b > 180) b += 360;
        else if (b - a2 > 180) a2 += 360;
        q.push({ i: s2.push(pop(s2) + "rotate(", null, degParen) - 2, x: number3(a2, b) });
      } else if (b) {
        s2.push(pop(s2) + "rotate(" + b + degParen);
      }
    }
    function skewX(a2, b, s2, q) {
      if (a2 !== b) {
        q.push({ i: s2.push(pop(s2) + "skewX(", null, degParen) - 2, x: number3(a2, b) });
      } else if (b) {
        s2.push(pop(s2) + "skewX(" + b + degParen);
      }
    }
    function scale(xa, ya, xb, yb, s2, q) {
      if (xa !== xb || ya !== yb) {
        var i = s2.push(pop(s2) + "scale(", null, ",", null, ")");
        q.push({ i: i - 4, x: number3(xa, xb) }, { i: i - 2, x: number3(ya, yb) });
      } else if (xb !== 1 || yb !== 1) {
        s2.push(pop(s2) + "scale(" + xb + "," + yb + ")");
      }
    }
    return function(a2, b) {
      var s2 = [], q = [];
      a2 = parse2(a2), b = parse2(b);
      translate2(a2.translateX, a2.translateY, b.translateX, b.translateY, s2, q);
      rotate(a2.rotate, b.rotate, s2, q);
      skewX(a2.skewX, b.skewX, s2, q);
      scale(a2.scaleX, a2.scaleY, b.scaleX, b.scaleY, s2, q);
      a2 = b = null;
      return function(t) {
        var i = -1, n = q.length, o;
        while (++i < n) s2[(o = q[i]).i] = o.x(t);
        return s2.join("");
      };
    };
  }
  var interpolateTransformCss = interpolateTransform(parseCss, "px, ", "px)", "deg)");
  var interpolateTransformSvg = interpolateTransform(parseSvg, ", ", ")", ")");
  var epsilon2 = 1e-12;
  function cosh(x2) {
    return ((x2 = Math.exp(x2)) + 1 / x2) / 2;
  }
  function sinh(x2) {
    return ((x2 = Math.exp(x2)) - 1 / x2) / 2;
  }
  function tanh(x2) {
    return ((x2 = Math.exp(2 * x2)) - 1) / (x2 + 1);
  }
  var zoom = (function zoomRho(rho, rho2, rho4) {
    function zoom2(p0, p1) {
      var ux0 = p0[0], uy0 = p0[1], w0 = p0[2], ux1 = p1[0], uy1 = p1[1], w1 = p1[2], dx = ux1 - ux0, dy = uy1 - uy0, d2 = dx * dx + dy * dy, i, S;
      if (d2 < epsilon2) {
        S = Math.log(w1 / w0) / rho;
        i = function(t) {
          return [
            ux0 + t * dx,
            uy0 + t * dy,
            w0 * Math.exp(rho * t * S)
          ];
        };
      } else {
        var d1 = Math.sqrt(d2), b0 = (w1 * w1 - w0 * w0 + rho4 * d2) / (2 * w0 * rho2 * d1), b1 = (w1 * w1 - w0 * w0 - rho4 * d2) / (2 * w1 * rho2 * d1), r0 = Math.log(Math.sqrt(b0 * b0 + 1) - b0), r1 = Math.log(Math.sqrt(b1 * b1 + 1) - b1);
        S = (r1 - r0) / rho;
        i = function(t) {
          var s2 = t * S, coshr0 = cosh(r0), u = w0 / (rho2 * d1) * (coshr0 * tanh(rho * s2 + r0) - sinh(r0));
          return [
            ux0 + u * dx,
            uy0 + u * dy,
            w0 * coshr0 / cosh(rho * s2 + r0)
          ];
        };
      }
      i.duration = Math.abs(S) * 1e3 * rho / Math.SQRT2;
      return i;
    }
    zoom2.rho = function(_) {
      var _1 = Math.max(1e-3, +_), _2 = _1 * _1, _4 = _2 * _2;
      return zoomRho(_1, _2, _4);
    };
    return zoom2;
  })(Math.SQRT2, 2, 4);
  function hsl2(hue) {
    return function(start, end) {
      var h = hue((start = hsl(start)).h, (end = hsl(end)).h), s2 = nogamma(start.s, end.s), l = nogamma(start.l, end.l), opacity2 = nogamma(start.opacity, end.opacity);
      return function(t) {
        start.h = h(t);
        start.s = s2(t);
        start.l = l(t);
        start.opacity = opacity2(t);
        return start + "";
      };
    };
  }
  var hsl_default = hsl2(hue$1);
  var hslLong = hsl2(nogamma);
  function lab2(start, end) {
    var l = nogamma((start = lab(start)).l, (end = lab(end)).l), a2 = nogamma(start.a, end.a), b = nogamma(start.b, end.b), opacity2 = nogamma(start.opacity, end.opacity);
    return function(t) {
      start.l = l(t);
      start.a = a2(t);
      start.b = b(t);
      start.opacity = opacity2(t);
      return start + "";
    };
  }
  function hcl2(hue) {
    return function(start, end) {
      var h = hue((start = hcl(start)).h, (end = hcl(end)).h), c3 = nogamma(start.c, end.c), l = nogamma(start.l, end.l), opacity2 = nogamma(start.opacity, end.opacity);
      return function(t) {
        start.h = h(t);
        start.c = c3(t);
        start.l = l(t);
        start.opacity = opacity2(t);
        return start + "";
      };
    };
  }
  var hcl_default = hcl2(hue$1);
  var hclLong = hcl2(nogamma);
  function cubehelix2(hue) {
    return (function cubehelixGamma(y2) {
      y2 = +y2;
      function cubehelix4(start, end) {
        var h = hue((start = cubehelix(start)).h, (end = cubehelix(end)).h), s2 = nogamma(start.s, end.s), l = nogamma(start.l, end.l), opacity2 = nogamma(start.opacity, end.opacity);
        return function(t) {
          start.h = h(t);
          start.s = s2(t);
          start.l = l(Math.pow(t, y2));
          start.opacity = opacity2(t);
          return start + "";
        };
      }
      cubehelix4.gamma = cubehelixGamma;
      return cubehelix4;
    })(1);
  }
  var cubehelix_default = cubehelix2(hue$1);
  var cubehelixLong = cubehelix2(nogamma);
  function piecewise(interpolate, values2) {
    if (values2 === void 0) values2 = interpolate, interpolate = value;
    var i = 0, n = values2.length - 1, v = values2[0], I = new Array(n < 0 ? 0 : n);
    while (i < n) I[i] = interpolate(v, v = values2[++i]);
    return function(t) {
      var i2 = Math.max(0, Math.min(n - 1, Math.floor(t *= n)));
      return I[i2](t - i2);
    };
  }
  function quantize(interpolator, n) {
    var samples = new Array(n);
    for (var i = 0; i < n; ++i) samples[i] = interpolator(i / (n - 1));
    return samples;
  }

  // node_modules/d3-path/dist/d3-path.mjs
  var pi = Math.PI;
  var tau = 2 * pi;
  var epsilon3 = 1e-6;
  var tauEpsilon = tau - epsilon3;
  function append(strings) {
    this._ += strings[0];
    for (let i = 1, n = strings.length; i < n; ++i) {
      this._ += arguments[i] + strings[i];
    }
  }
  function appendRound(digits) {
    let d = Math.floor(digits);
    if (!(d >= 0)) throw new Error(`invalid digits: ${digits}`);
    if (d > 15) return append;
    const k2 = 10 ** d;
    return function(strings) {
      this._ += strings[0];
      for (let i = 1, n = strings.length; i < n; ++i) {
        this._ += Math.round(arguments[i] * k2) / k2 + strings[i];
      }
    };
  }
  function equal(x02, y02, x12, y12) {
    return x02 === x12 && y02 === y12;
  }
  function equalRound(digits) {
    const d = Math.floor(digits);
    if (!(d <= 15)) return equal;
    const k2 = 10 ** d;
    const r = function(value2) {
      return Math.round(value2 * k2);
    };
    return function(x02, y02, x12, y12) {
      return r(x02) === r(x12) && r(y02) === r(y12);
    };
  }
  var Path = class {
    constructor(digits) {
      this._x0 = this._y0 = // start of current subpath
      this._x1 = this._y1 = null;
      this._ = "";
      this._append = digits == null ? append : appendRound(digits);
      this._equal = digits == null ? equal : equalRound(digits);
    }
    moveTo(x2, y2) {
      this._append`M${this._x0 = this._x1 = +x2},${this._y0 = this._y1 = +y2}`;
    }
    closePath() {
      if (this._x1 !== null) {
        this._x1 = this._x0, this._y1 = this._y0;
        this._append`Z`;
      }
    }
    lineTo(x2, y2) {
      this._append`L${this._x1 = +x2},${this._y1 = +y2}`;
    }
    quadraticCurveTo(x12, y12, x2, y2) {
      this._append`Q${+x12},${+y12},${this._x1 = +x2},${this._y1 = +y2}`;
    }
    bezierCurveTo(x12, y12, x2, y2, x3, y3) {
      this._append`C${+x12},${+y12},${+x2},${+y2},${this._x1 = +x3},${this._y1 = +y3}`;
    }
    arcTo(x12, y12, x2, y2, r) {
      x12 = +x12, y12 = +y12, x2 = +x2, y2 = +y2, r = +r;
      if (r < 0) throw new Error(`negative radius: ${r}`);
      let x02 = this._x1, y02 = this._y1, x21 = x2 - x12, y21 = y2 - y12, x01 = x02 - x12, y01 = y02 - y12, l01_2 = x01 * x01 + y01 * y01;
      if (this._x1 === null) {
        this._append`M${this._x1 = x12},${this._y1 = y12}`;
      } else if (!(l01_2 > epsilon3)) ;
      else if (!(Math.abs(y01 * x21 - y21 * x01) > epsilon3) || !r) {
        this._append`L${this._x1 = x12},${this._y1 = y12}`;
      } else {
        let x20 = x2 - x02, y20 = y2 - y02, l21_2 = x21 * x21 + y21 * y21, l20_2 = x20 * x20 + y20 * y20, l21 = Math.sqrt(l21_2), l01 = Math.sqrt(l01_2), l = r * Math.tan((pi - Math.acos((l21_2 + l01_2 - l20_2) / (2 * l21 * l01))) / 2), t01 = l / l01, t21 = l / l21;
        if (Math.abs(t01 - 1) > epsilon3) {
          this._append`L${x12 + t01 * x01},${y12 + t01 * y01}`;
        }
        this._append`A${r},${r},0,0,${+(y01 * x20 > x01 * y20)},${this._x1 = x12 + t21 * x21},${this._y1 = y12 + t21 * y21}`;
      }
    }
    arc(x2, y2, r, a0, a1, ccw) {
      x2 = +x2, y2 = +y2, r = +r, ccw = !!ccw;
      if (r < 0) throw new Error(`negative radius: ${r}`);
      let dx = r * Math.cos(a0), dy = r * Math.sin(a0), x02 = x2 + dx, y02 = y2 + dy, cw = 1 ^ ccw, da = ccw ? a0 - a1 : a1 - a0;
      if (this._x1 === null) {
        this._append`M${x02},${y02}`;
      } else if (Math.abs(this._x1 - x02) > epsilon3 || Math.abs(this._y1 - y02) > epsilon3) {
        this._append`L${x02},${y02}`;
      }
      if (!r) return;
      if (da < 0) da = da % tau + tau;
      if (da > tauEpsilon) {
        this._append`A${r},${r},0,1,${cw},${x2 - dx},${y2 - dy}A${r},${r},0,1,${cw},${this._x1 = x02},${this._y1 = y02}`;
      } else if (da > epsilon3) {
        const x12 = x2 + r * Math.cos(a1);
        const y12 = y2 + r * Math.sin(a1);
        if (da >= pi && this._equal(x02, y02, x12, y12)) {
          da /= 2;
          let a00 = a0 + da;
          this._append`A${r},${r},0,${+(da >= pi)},${cw},${x2 + r * Math.cos(a00)},${y2 + r * Math.sin(a00)}`;
        }
        this._append`A${r},${r},0,${+(da >= pi)},${cw},${this._x1 = x12},${this._y1 = y12}`;
      }
    }
    rect(x2, y2, w, h) {
      this._append`M${this._x0 = this._x1 = +x2},${this._y0 = this._y1 = +y2}h${w = +w}v${+h}h${-w}Z`;
    }
    toString() {
      return this._;
    }
  };
  function path() {
    return new Path();
  }
  path.prototype = Path.prototype;
  function pathRound(digits = 3) {
    return new Path(+digits);
  }

  // node_modules/d3-format/dist/d3-format.mjs
  function formatDecimal(x2) {
    return Math.abs(x2 = Math.round(x2)) >= 1e21 ? x2.toLocaleString("en").replace(/,/g, "") : x2.toString(10);
  }
  function formatDecimalParts(x2, p) {
    if (!isFinite(x2) || x2 === 0) return null;
    var i = (x2 = p ? x2.toExponential(p - 1) : x2.toExponential()).indexOf("e"), coefficient = x2.slice(0, i);
    return [
      coefficient.length > 1 ? coefficient[0] + coefficient.slice(2) : coefficient,
      +x2.slice(i + 1)
    ];
  }
  function exponent(x2) {
    return x2 = formatDecimalParts(Math.abs(x2)), x2 ? x2[1] : NaN;
  }
  function formatGroup(grouping, thousands) {
    return function(value2, width) {
      var i = value2.length, t = [], j = 0, g = grouping[0], length2 = 0;
      while (i > 0 && g > 0) {
        if (length2 + g + 1 > width) g = Math.max(1, width - length2);
        t.push(value2.substring(i -= g, i + g));
        if ((length2 += g + 1) > width) break;
        g = grouping[j = (j + 1) % grouping.length];
      }
      return t.reverse().join(thousands);
    };
  }
  function formatNumerals(numerals) {
    return function(value2) {
      return value2.replace(/[0-9]/g, function(i) {
        return numerals[+i];
      });
    };
  }
  var re = /^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;
  function formatSpecifier(specifier) {
    if (!(match = re.exec(specifier))) throw new Error("invalid format: " + specifier);
    var match;
    return new FormatSpecifier({
      fill: match[1],
      align: match[2],
      sign: match[3],
      symbol: match[4],
      zero: match[5],
      width: match[6],
      comma: match[7],
      precision: match[8] && match[8].slice(1),
      trim: match[9],
      type: match[10]
    });
  }
  formatSpecifier.prototype = FormatSpecifier.prototype;
  function FormatSpecifier(specifier) {
    this.fill = specifier.fill === void 0 ? " " : specifier.fill + "";
    this.align = specifier.align === void 0 ? ">" : specifier.align + "";
    this.sign = specifier.sign === void 0 ? "-" : specifier.sign + "";
    this.symbol = specifier.symbol === void 0 ? "" : specifier.symbol + "";
    this.zero = !!specifier.zero;
    this.width = specifier.width === void 0 ? void 0 : +specifier.width;
    this.comma = !!specifier.comma;
    this.precision = specifier.precision === void 0 ? void 0 : +specifier.precision;
    this.trim = !!specifier.trim;
    this.type = specifier.type === void 0 ? "" : specifier.type + "";
  }
  FormatSpecifier.prototype.toString = function() {
    return this.fill + this.align + this.sign + this.symbol + (this.zero ? "0" : "") + (this.width === void 0 ? "" : Math.max(1, this.width | 0)) + (this.comma ? "," : "") + (this.precision === void 0 ? "" : "." + Math.max(0, this.precision | 0)) + (this.trim ? "~" : "") + this.type;
  };
  function formatTrim(s2) {
    out: for (var n = s2.length, i = 1, i0 = -1, i1; i < n; ++i) {
      switch (s2[i]) {
        case ".":
          i0 = i1 = i;
          break;
        case "0":
          if (i0 === 0) i0 = i;
          i1 = i;
          break;
        default:
          if (!+s2[i]) break out;
          if (i0 > 0) i0 = 0;
          break;
      }
    }
    return i0 > 0 ? s2.slice(0, i0) + s2.slice(i1 + 1) : s2;
  }
  var prefixExponent;
  function formatPrefixAuto(x2, p) {
    var d = formatDecimalParts(x2, p);
    if (!d) return prefixExponent = void 0, x2.toPrecision(p);
    var coefficient = d[0], exponent2 = d[1], i = exponent2 - (prefixExponent = Math.max(-8, Math.min(8, Math.floor(exponent2 / 3))) * 3) + 1, n = coefficient.length;
    return i === n ? coefficient : i > n ? coefficient + new Array(i - n + 1).join("0") : i > 0 ? coefficient.slice(0, i) + "." + coefficient.slice(i) : "0." + new Array(1 - i).join("0") + formatDecimalParts(x2, Math.max(0, p + i - 1))[0];
  }
  function formatRounded(x2, p) {
    var d = formatDecimalParts(x2, p);
    if (!d) return x2 + "";
    var coefficient = d[0], exponent2 = d[1];
    return exponent2 < 0 ? "0." + new Array(-exponent2).join("0") + coefficient : coefficient.length > exponent2 + 1 ? coefficient.slice(0, exponent2 + 1) + "." + coefficient.slice(exponent2 + 1) : coefficient + new Array(exponent2 - coefficient.length + 2).join("0");
  }
  var formatTypes = {
    "%": (x2, p) => (x2 * 100).toFixed(p),
    "b": (x2) => Math.round(x2).toString(2),
    "c": (x2) => x2 + "",
    "d": formatDecimal,
    "e": (x2, p) => x2.toExponential(p),
    "f": (x2, p) => x2.toFixed(p),
    "g": (x2, p) => x2.toPrecision(p),
    "o": (x2) => Math.round(x2).toString(8),
    "p": (x2, p) => formatRounded(x2 * 100, p),
    "r": formatRounded,
    "s": formatPrefixAuto,
    "X": (x2) => Math.round(x2).toString(16).toUpperCase(),
    "x": (x2) => Math.round(x2).toString(16)
  };
  function identity4(x2) {
    return x2;
  }
  var map = Array.prototype.map;
  var prefixes = ["y", "z", "a", "f", "p", "n", "\xB5", "m", "", "k", "M", "G", "T", "P", "E", "Z", "Y"];
  function formatLocale(locale3) {
    var group3 = locale3.grouping === void 0 || locale3.thousands === void 0 ? identity4 : formatGroup(map.call(locale3.grouping, Number), locale3.thousands + ""), currencyPrefix = locale3.currency === void 0 ? "" : locale3.currency[0] + "", currencySuffix = locale3.currency === void 0 ? "" : locale3.currency[1] + "", decimal2 = locale3.decimal === void 0 ? "." : locale3.decimal + "", numerals = locale3.numerals === void 0 ? identity4 : formatNumerals(map.call(locale3.numerals, String)), percent2 = locale3.percent === void 0 ? "%" : locale3.percent + "", minus = locale3.minus === void 0 ? "\u2212" : locale3.minus + "", nan = locale3.nan === void 0 ? "NaN" : locale3.nan + "";
    function newFormat(specifier, options) {
      specifier = formatSpecifier(specifier);
      var fill2 = specifier.fill, align = specifier.align, sign3 = specifier.sign, symbol2 = specifier.symbol, zero3 = specifier.zero, width = specifier.width, comma = specifier.comma, precision = specifier.precision, trim = specifier.trim, type = specifier.type;
      if (type === "n") comma = true, type = "g";
      else if (!formatTypes[type]) precision === void 0 && (precision = 12), trim = true, type = "g";
      if (zero3 || fill2 === "0" && align === "=") zero3 = true, fill2 = "0", align = "=";
      var prefix = (options && options.prefix !== void 0 ? options.prefix : "") + (symbol2 === "$" ? currencyPrefix : symbol2 === "#" && /[boxX]/.test(type) ? "0" + type.toLowerCase() : ""), suffix = (symbol2 === "$" ? currencySuffix : /[%p]/.test(type) ? percent2 : "") + (options && options.suffix !== void 0 ? options.suffix : "");
      var formatType = formatTypes[type], maybeSuffix = /[defgprs%]/.test(type);
      precision = precision === void 0 ? 6 : /[gprs]/.test(type) ? Math.max(1, Math.min(21, precision)) : Math.max(0, Math.min(20, precision));
      function format3(value2) {
        var valuePrefix = prefix, valueSuffix = suffix, i, n, c3;
        if (type === "c") {
          valueSuffix = formatType(value2) + valueSuffix;
          value2 = "";
        } else {
          value2 = +value2;
          var valueNegative = value2 < 0 || 1 / value2 < 0;
          value2 = isNaN(value2) ? nan : formatType(Math.abs(value2), precision);
          if (trim) value2 = formatTrim(value2);
          if (valueNegative && +value2 === 0 && sign3 !== "+") valueNegative = false;
          valuePrefix = (valueNegative ? sign3 === "(" ? sign3 : minus : sign3 === "-" || sign3 === "(" ? "" : sign3) + valuePrefix;
          valueSuffix = (type === "s" && !isNaN(value2) && prefixExponent !== void 0 ? prefixes[8 + prefixExponent / 3] : "") + valueSuffix + (valueNegative && sign3 === "(" ? ")" : "");
          if (maybeSuffix) {
            i = -1, n = value2.length;
            while (++i < n) {
              if (c3 = value2.charCodeAt(i), 48 > c3 || c3 > 57) {
                valueSuffix = (c3 === 46 ? decimal2 + value2.slice(i + 1) : value2.slice(i)) + valueSuffix;
                value2 = value2.slice(0, i);
                break;
              }
            }
          }
        }
        if (comma && !zero3) value2 = group3(value2, Infinity);
        var length2 = valuePrefix.length + value2.length + valueSuffix.length, padding = length2 < width ? new Array(width - length2 + 1).join(fill2) : "";
        if (comma && zero3) value2 = group3(padding + value2, padding.length ? width - valueSuffix.length : Infinity), padding = "";
        switch (align) {
          case "<":
            value2 = valuePrefix + value2 + valueSuffix + padding;
            break;
          case "=":
            value2 = valuePrefix + padding + value2 + valueSuffix;
            break;
          case "^":
            value2 = padding.slice(0, length2 = padding.length >> 1) + valuePrefix + value2 + valueSuffix + padding.slice(length2);
            break;
          default:
            value2 = padding + valuePrefix + value2 + valueSuffix;
            break;
        }
        return numerals(value2);
      }
      format3.toString = function() {
        return specifier + "";
      };
      return format3;
    }
    function formatPrefix2(specifier, value2) {
      var e = Math.max(-8, Math.min(8, Math.floor(exponent(value2) / 3))) * 3, k2 = Math.pow(10, -e), f = newFormat((specifier = formatSpecifier(specifier), specifier.type = "f", specifier), { suffix: prefixes[8 + e / 3] });
      return function(value3) {
        return f(k2 * value3);
      };
    }
    return {
      format: newFormat,
      formatPrefix: formatPrefix2
    };
  }
  var locale;
  var format;
  var formatPrefix;
  defaultLocale({
    thousands: ",",
    grouping: [3],
    currency: ["$", ""]
  });
  function defaultLocale(definition) {
    locale = formatLocale(definition);
    format = locale.format;
    formatPrefix = locale.formatPrefix;
    return locale;
  }
  function precisionFixed(step2) {
    return Math.max(0, -exponent(Math.abs(step2)));
  }
  function precisionPrefix(step2, value2) {
    return Math.max(0, Math.max(-8, Math.min(8, Math.floor(exponent(value2) / 3))) * 3 - exponent(Math.abs(step2)));
  }
  function precisionRound(step2, max2) {
    step2 = Math.abs(step2), max2 = Math.abs(max2) - step2;
    return Math.max(0, exponent(max2) - exponent(step2)) + 1;
  }

  // node_modules/d3-geo/dist/d3-geo.mjs
  var epsilon4 = 1e-6;
  var epsilon22 = 1e-12;
  var pi2 = Math.PI;
  var halfPi = pi2 / 2;
  var quarterPi = pi2 / 4;
  var tau2 = pi2 * 2;
  var degrees3 = 180 / pi2;
  var radians2 = pi2 / 180;
  var abs = Math.abs;
  var atan = Math.atan;
  var atan2 = Math.atan2;
  var cos = Math.cos;
  var exp = Math.exp;
  var log = Math.log;
  var pow = Math.pow;
  var sin = Math.sin;
  var sign = Math.sign || function(x2) {
    return x2 > 0 ? 1 : x2 < 0 ? -1 : 0;
  };
  var sqrt = Math.sqrt;
  var tan = Math.tan;
  function acos(x2) {
    return x2 > 1 ? 0 : x2 < -1 ? pi2 : Math.acos(x2);
  }
  function asin(x2) {
    return x2 > 1 ? halfPi : x2 < -1 ? -halfPi : Math.asin(x2);
  }
  function noop() {
  }
  function streamGeometry(geometry, stream) {
    if (geometry && streamGeometryType.hasOwnProperty(geometry.type)) {
      streamGeometryType[geometry.type](geometry, stream);
    }
  }
  var streamObjectType = {
    Feature: function(object2, stream) {
      streamGeometry(object2.geometry, stream);
    },
    FeatureCollection: function(object2, stream) {
      var features = object2.features, i = -1, n = features.length;
      while (++i < n) streamGeometry(features[i].geometry, stream);
    }
  };
  var streamGeometryType = {
    Sphere: function(object2, stream) {
      stream.sphere();
    },
    Point: function(object2, stream) {
      object2 = object2.coordinates;
      stream.point(object2[0], object2[1], object2[2]);
    },
    MultiPoint: function(object2, stream) {
      var coordinates = object2.coordinates, i = -1, n = coordinates.length;
      while (++i < n) object2 = coordinates[i], stream.point(object2[0], object2[1], object2[2]);
    },
    LineString: function(object2, stream) {
      streamLine(object2.coordinates, stream, 0);
    },
    MultiLineString: function(object2, stream) {
      var coordinates = object2.coordinates, i = -1, n = coordinates.length;
      while (++i < n) streamLine(coordinates[i], stream, 0);
    },
    Polygon: function(object2, stream) {
      streamPolygon(object2.coordinates, stream);
    },
    MultiPolygon: function(object2, stream) {
      var coordinates = object2.coordinates, i = -1, n = coordinates.length;
      while (++i < n) streamPolygon(coordinates[i], stream);
    },
    GeometryCollection: function(object2, stream) {
      var geometries = object2.geometries, i = -1, n = geometries.length;
      while (++i < n) streamGeometry(geometries[i], stream);
    }
  };
  function streamLine(coordinates, stream, closed) {
    var i = -1, n = coordinates.length - closed, coordinate;
    stream.lineStart();
    while (++i < n) coordinate = coordinates[i], stream.point(coordinate[0], coordinate[1], coordinate[2]);
    stream.lineEnd();
  }
  function streamPolygon(coordinates, stream) {
    var i = -1, n = coordinates.length;
    stream.polygonStart();
    while (++i < n) streamLine(coordinates[i], stream, 1);
    stream.polygonEnd();
  }
  function geoStream(object2, stream) {
    if (object2 && streamObjectType.hasOwnProperty(object2.type)) {
      streamObjectType[object2.type](object2, stream);
    } else {
      streamGeometry(object2, stream);
    }
  }
  var areaRingSum$1 = new Adder();
  var areaSum$1 = new Adder();
  function spherical(cartesian2) {
    return [atan2(cartesian2[1], cartesian2[0]), asin(cartesian2[2])];
  }
  function cartesian(spherical2) {
    var lambda = spherical2[0], phi = spherical2[1], cosPhi = cos(phi);
    return [cosPhi * cos(lambda), cosPhi * sin(lambda), sin(phi)];
  }
  function cartesianDot(a2, b) {
    return a2[0] * b[0] + a2[1] * b[1] + a2[2] * b[2];
  }
  function cartesianCross(a2, b) {
    return [a2[1] * b[2] - a2[2] * b[1], a2[2] * b[0] - a2[0] * b[2], a2[0] * b[1] - a2[1] * b[0]];
  }
  function cartesianAddInPlace(a2, b) {
    a2[0] += b[0], a2[1] += b[1], a2[2] += b[2];
  }
  function cartesianScale(vector, k2) {
    return [vector[0] * k2, vector[1] * k2, vector[2] * k2];
  }
  function cartesianNormalizeInPlace(d) {
    var l = sqrt(d[0] * d[0] + d[1] * d[1] + d[2] * d[2]);
    d[0] /= l, d[1] /= l, d[2] /= l;
  }
  function compose(a2, b) {
    function compose2(x2, y2) {
      return x2 = a2(x2, y2), b(x2[0], x2[1]);
    }
    if (a2.invert && b.invert) compose2.invert = function(x2, y2) {
      return x2 = b.invert(x2, y2), x2 && a2.invert(x2[0], x2[1]);
    };
    return compose2;
  }
  function rotationIdentity(lambda, phi) {
    if (abs(lambda) > pi2) lambda -= Math.round(lambda / tau2) * tau2;
    return [lambda, phi];
  }
  rotationIdentity.invert = rotationIdentity;
  function rotateRadians(deltaLambda, deltaPhi, deltaGamma) {
    return (deltaLambda %= tau2) ? deltaPhi || deltaGamma ? compose(rotationLambda(deltaLambda), rotationPhiGamma(deltaPhi, deltaGamma)) : rotationLambda(deltaLambda) : deltaPhi || deltaGamma ? rotationPhiGamma(deltaPhi, deltaGamma) : rotationIdentity;
  }
  function forwardRotationLambda(deltaLambda) {
    return function(lambda, phi) {
      lambda += deltaLambda;
      if (abs(lambda) > pi2) lambda -= Math.round(lambda / tau2) * tau2;
      return [lambda, phi];
    };
  }
  function rotationLambda(deltaLambda) {
    var rotation2 = forwardRotationLambda(deltaLambda);
    rotation2.invert = forwardRotationLambda(-deltaLambda);
    return rotation2;
  }
  function rotationPhiGamma(deltaPhi, deltaGamma) {
    var cosDeltaPhi = cos(deltaPhi), sinDeltaPhi = sin(deltaPhi), cosDeltaGamma = cos(deltaGamma), sinDeltaGamma = sin(deltaGamma);
    function rotation2(lambda, phi) {
      var cosPhi = cos(phi), x2 = cos(lambda) * cosPhi, y2 = sin(lambda) * cosPhi, z = sin(phi), k2 = z * cosDeltaPhi + x2 * sinDeltaPhi;
      return [
        atan2(y2 * cosDeltaGamma - k2 * sinDeltaGamma, x2 * cosDeltaPhi - z * sinDeltaPhi),
        asin(k2 * cosDeltaGamma + y2 * sinDeltaGamma)
      ];
    }
    rotation2.invert = function(lambda, phi) {
      var cosPhi = cos(phi), x2 = cos(lambda) * cosPhi, y2 = sin(lambda) * cosPhi, z = sin(phi), k2 = z * cosDeltaGamma - y2 * sinDeltaGamma;
      return [
        atan2(y2 * cosDeltaGamma + z * sinDeltaGamma, x2 * cosDeltaPhi + k2 * sinDeltaPhi),
        asin(k2 * cosDeltaPhi - x2 * sinDeltaPhi)
      ];
    };
    return rotation2;
  }
  function rotation(rotate) {
    rotate = rotateRadians(rotate[0] * radians2, rotate[1] * radians2, rotate.length > 2 ? rotate[2] * radians2 : 0);
    function forward(coordinates) {
      coordinates = rotate(coordinates[0] * radians2, coordinates[1] * radians2);
      return coordinates[0] *= degrees3, coordinates[1] *= degrees3, coordinates;
    }
    forward.invert = function(coordinates) {
      coordinates = rotate.invert(coordinates[0] * radians2, coordinates[1] * radians2);
      return coordinates[0] *= degrees3, coordinates[1] *= degrees3, coordinates;
    };
    return forward;
  }
  function circleStream(stream, radius2, delta, direction, t03, t13) {
    if (!delta) return;
    var cosRadius = cos(radius2), sinRadius = sin(radius2), step2 = direction * delta;
    if (t03 == null) {
      t03 = radius2 + direction * tau2;
      t13 = radius2 - step2 / 2;
    } else {
      t03 = circleRadius(cosRadius, t03);
      t13 = circleRadius(cosRadius, t13);
      if (direction > 0 ? t03 < t13 : t03 > t13) t03 += direction * tau2;
    }
    for (var point3, t = t03; direction > 0 ? t > t13 : t < t13; t -= step2) {
      point3 = spherical([cosRadius, -sinRadius * cos(t), -sinRadius * sin(t)]);
      stream.point(point3[0], point3[1]);
    }
  }
  function circleRadius(cosRadius, point3) {
    point3 = cartesian(point3), point3[0] -= cosRadius;
    cartesianNormalizeInPlace(point3);
    var radius2 = acos(-point3[1]);
    return ((-point3[2] < 0 ? -radius2 : radius2) + tau2 - epsilon4) % tau2;
  }
  function clipBuffer() {
    var lines = [], line3;
    return {
      point: function(x2, y2, m) {
        line3.push([x2, y2, m]);
      },
      lineStart: function() {
        lines.push(line3 = []);
      },
      lineEnd: noop,
      rejoin: function() {
        if (lines.length > 1) lines.push(lines.pop().concat(lines.shift()));
      },
      result: function() {
        var result = lines;
        lines = [];
        line3 = null;
        return result;
      }
    };
  }
  function pointEqual(a2, b) {
    return abs(a2[0] - b[0]) < epsilon4 && abs(a2[1] - b[1]) < epsilon4;
  }
  function Intersection(point3, points, other, entry) {
    this.x = point3;
    this.z = points;
    this.o = other;
    this.e = entry;
    this.v = false;
    this.n = this.p = null;
  }
  function clipRejoin(segments, compareIntersection2, startInside, interpolate, stream) {
    var subject = [], clip2 = [], i, n;
    segments.forEach(function(segment) {
      if ((n2 = segment.length - 1) <= 0) return;
      var n2, p0 = segment[0], p1 = segment[n2], x2;
      if (pointEqual(p0, p1)) {
        if (!p0[2] && !p1[2]) {
          stream.lineStart();
          for (i = 0; i < n2; ++i) stream.point((p0 = segment[i])[0], p0[1]);
          stream.lineEnd();
          return;
        }
        p1[0] += 2 * epsilon4;
      }
      subject.push(x2 = new Intersection(p0, segment, null, true));
      clip2.push(x2.o = new Intersection(p0, null, x2, false));
      subject.push(x2 = new Intersection(p1, segment, null, false));
      clip2.push(x2.o = new Intersection(p1, null, x2, true));
    });
    if (!subject.length) return;
    clip2.sort(compareIntersection2);
    link(subject);
    link(clip2);
    for (i = 0, n = clip2.length; i < n; ++i) {
      clip2[i].e = startInside = !startInside;
    }
    var start = subject[0], points, point3;
    while (1) {
      var current = start, isSubject = true;
      while (current.v) if ((current = current.n) === start) return;
      points = current.z;
      stream.lineStart();
      do {
        current.v = current.o.v = true;
        if (current.e) {
          if (isSubject) {
            for (i = 0, n = points.length; i < n; ++i) stream.point((point3 = points[i])[0], point3[1]);
          } else {
            interpolate(current.x, current.n.x, 1, stream);
          }
          current = current.n;
        } else {
          if (isSubject) {
            points = current.p.z;
            for (i = points.length - 1; i >= 0; --i) stream.point((point3 = points[i])[0], point3[1]);
          } else {
            interpolate(current.x, current.p.x, -1, stream);
          }
          current = current.p;
        }
        current = current.o;
        points = current.z;
        isSubject = !isSubject;
      } while (!current.v);
      stream.lineEnd();
    }
  }
  function link(array4) {
    if (!(n = array4.length)) return;
    var n, i = 0, a2 = array4[0], b;
    while (++i < n) {
      a2.n = b = array4[i];
      b.p = a2;
      a2 = b;
    }
    a2.n = b = array4[0];
    b.p = a2;
  }
  function longitude(point3) {
    return abs(point3[0]) <= pi2 ? point3[0] : sign(point3[0]) * ((abs(point3[0]) + pi2) % tau2 - pi2);
  }
  function polygonContains(polygon, point3) {
    var lambda = longitude(point3), phi = point3[1], sinPhi = sin(phi), normal = [sin(lambda), -cos(lambda), 0], angle = 0, winding = 0;
    var sum2 = new Adder();
    if (sinPhi === 1) phi = halfPi + epsilon4;
    else if (sinPhi === -1) phi = -halfPi - epsilon4;
    for (var i = 0, n = polygon.length; i < n; ++i) {
      if (!(m = (ring = polygon[i]).length)) continue;
      var ring, m, point0 = ring[m - 1], lambda0 = longitude(point0), phi0 = point0[1] / 2 + quarterPi, sinPhi0 = sin(phi0), cosPhi0 = cos(phi0);
      for (var j = 0; j < m; ++j, lambda0 = lambda1, sinPhi0 = sinPhi1, cosPhi0 = cosPhi1, point0 = point1) {
        var point1 = ring[j], lambda1 = longitude(point1), phi1 = point1[1] / 2 + quarterPi, sinPhi1 = sin(phi1), cosPhi1 = cos(phi1), delta = lambda1 - lambda0, sign3 = delta >= 0 ? 1 : -1, absDelta = sign3 * delta, antimeridian = absDelta > pi2, k2 = sinPhi0 * sinPhi1;
        sum2.add(atan2(k2 * sign3 * sin(absDelta), cosPhi0 * cosPhi1 + k2 * cos(absDelta)));
        angle += antimeridian ? delta + sign3 * tau2 : delta;
        if (antimeridian ^ lambda0 >= lambda ^ lambda1 >= lambda) {
          var arc = cartesianCross(cartesian(point0), cartesian(point1));
          cartesianNormalizeInPlace(arc);
          var intersection = cartesianCross(normal, arc);
          cartesianNormalizeInPlace(intersection);
          var phiArc = (antimeridian ^ delta >= 0 ? -1 : 1) * asin(intersection[2]);
          if (phi > phiArc || phi === phiArc && (arc[0] || arc[1])) {
            winding += antimeridian ^ delta >= 0 ? 1 : -1;
          }
        }
      }
    }
    return (angle < -epsilon4 || angle < epsilon4 && sum2 < -epsilon22) ^ winding & 1;
  }
  function clip(pointVisible, clipLine2, interpolate, start) {
    return function(sink) {
      var line3 = clipLine2(sink), ringBuffer = clipBuffer(), ringSink = clipLine2(ringBuffer), polygonStarted = false, polygon, segments, ring;
      var clip2 = {
        point: point3,
        lineStart,
        lineEnd,
        polygonStart: function() {
          clip2.point = pointRing;
          clip2.lineStart = ringStart;
          clip2.lineEnd = ringEnd;
          segments = [];
          polygon = [];
        },
        polygonEnd: function() {
          clip2.point = point3;
          clip2.lineStart = lineStart;
          clip2.lineEnd = lineEnd;
          segments = merge(segments);
          var startInside = polygonContains(polygon, start);
          if (segments.length) {
            if (!polygonStarted) sink.polygonStart(), polygonStarted = true;
            clipRejoin(segments, compareIntersection, startInside, interpolate, sink);
          } else if (startInside) {
            if (!polygonStarted) sink.polygonStart(), polygonStarted = true;
            sink.lineStart();
            interpolate(null, null, 1, sink);
            sink.lineEnd();
          }
          if (polygonStarted) sink.polygonEnd(), polygonStarted = false;
          segments = polygon = null;
        },
        sphere: function() {
          sink.polygonStart();
          sink.lineStart();
          interpolate(null, null, 1, sink);
          sink.lineEnd();
          sink.polygonEnd();
        }
      };
      function point3(lambda, phi) {
        if (pointVisible(lambda, phi)) sink.point(lambda, phi);
      }
      function pointLine(lambda, phi) {
        line3.point(lambda, phi);
      }
      function lineStart() {
        clip2.point = pointLine;
        line3.lineStart();
      }
      function lineEnd() {
        clip2.point = point3;
        line3.lineEnd();
      }
      function pointRing(lambda, phi) {
        ring.push([lambda, phi]);
        ringSink.point(lambda, phi);
      }
      function ringStart() {
        ringSink.lineStart();
        ring = [];
      }
      function ringEnd() {
        pointRing(ring[0][0], ring[0][1]);
        ringSink.lineEnd();
        var clean = ringSink.clean(), ringSegments = ringBuffer.result(), i, n = ringSegments.length, m, segment, point4;
        ring.pop();
        polygon.push(ring);
        ring = null;
        if (!n) return;
        if (clean & 1) {
          segment = ringSegments[0];
          if ((m = segment.length - 1) > 0) {
            if (!polygonStarted) sink.polygonStart(), polygonStarted = true;
            sink.lineStart();
            for (i = 0; i < m; ++i) sink.point((point4 = segment[i])[0], point4[1]);
            sink.lineEnd();
          }
          return;
        }
        if (n > 1 && clean & 2) ringSegments.push(ringSegments.pop().concat(ringSegments.shift()));
        segments.push(ringSegments.filter(validSegment));
      }
      return clip2;
    };
  }
  function validSegment(segment) {
    return segment.length > 1;
  }
  function compareIntersection(a2, b) {
    return ((a2 = a2.x)[0] < 0 ? a2[1] - halfPi - epsilon4 : halfPi - a2[1]) - ((b = b.x)[0] < 0 ? b[1] - halfPi - epsilon4 : halfPi - b[1]);
  }
  var clipAntimeridian = clip(
    function() {
      return true;
    },
    clipAntimeridianLine,
    clipAntimeridianInterpolate,
    [-pi2, -halfPi]
  );
  function clipAntimeridianLine(stream) {
    var lambda0 = NaN, phi0 = NaN, sign0 = NaN, clean;
    return {
      lineStart: function() {
        stream.lineStart();
        clean = 1;
      },
      point: function(lambda1, phi1) {
        var sign1 = lambda1 > 0 ? pi2 : -pi2, delta = abs(lambda1 - lambda0);
        if (abs(delta - pi2) < epsilon4) {
          stream.point(lambda0, phi0 = (phi0 + phi1) / 2 > 0 ? halfPi : -halfPi);
          stream.point(sign0, phi0);
          stream.lineEnd();
          stream.lineStart();
          stream.point(sign1, phi0);
          stream.point(lambda1, phi0);
          clean = 0;
        } else if (sign0 !== sign1 && delta >= pi2) {
          if (abs(lambda0 - sign0) < epsilon4) lambda0 -= sign0 * epsilon4;
          if (abs(lambda1 - sign1) < epsilon4) lambda1 -= sign1 * epsilon4;
          phi0 = clipAntimeridianIntersect(lambda0, phi0, lambda1, phi1);
          stream.point(sign0, phi0);
          stream.lineEnd();
          stream.lineStart();
          stream.point(sign1, phi0);
          clean = 0;
        }
        stream.point(lambda0 = lambda1, phi0 = phi1);
        sign0 = sign1;
      },
      lineEnd: function() {
        stream.lineEnd();
        lambda0 = phi0 = NaN;
      },
      clean: function() {
        return 2 - clean;
      }
    };
  }
  function clipAntimeridianIntersect(lambda0, phi0, lambda1, phi1) {
    var cosPhi0, cosPhi1, sinLambda0Lambda1 = sin(lambda0 - lambda1);
    return abs(sinLambda0Lambda1) > epsilon4 ? atan((sin(phi0) * (cosPhi1 = cos(phi1)) * sin(lambda1) - sin(phi1) * (cosPhi0 = cos(phi0)) * sin(lambda0)) / (cosPhi0 * cosPhi1 * sinLambda0Lambda1)) : (phi0 + phi1) / 2;
  }
  function clipAntimeridianInterpolate(from2, to, direction, stream) {
    var phi;
    if (from2 == null) {
      phi = direction * halfPi;
      stream.point(-pi2, phi);
      stream.point(0, phi);
      stream.point(pi2, phi);
      stream.point(pi2, 0);
      stream.point(pi2, -phi);
      stream.point(0, -phi);
      stream.point(-pi2, -phi);
      stream.point(-pi2, 0);
      stream.point(-pi2, phi);
    } else if (abs(from2[0] - to[0]) > epsilon4) {
      var lambda = from2[0] < to[0] ? pi2 : -pi2;
      phi = direction * lambda / 2;
      stream.point(-lambda, phi);
      stream.point(0, phi);
      stream.point(lambda, phi);
    } else {
      stream.point(to[0], to[1]);
    }
  }
  function clipCircle(radius2) {
    var cr = cos(radius2), delta = 2 * radians2, smallRadius = cr > 0, notHemisphere = abs(cr) > epsilon4;
    function interpolate(from2, to, direction, stream) {
      circleStream(stream, radius2, delta, direction, from2, to);
    }
    function visible2(lambda, phi) {
      return cos(lambda) * cos(phi) > cr;
    }
    function clipLine2(stream) {
      var point0, c0, v0, v00, clean;
      return {
        lineStart: function() {
          v00 = v0 = false;
          clean = 1;
        },
        point: function(lambda, phi) {
          var point1 = [lambda, phi], point22, v = visible2(lambda, phi), c3 = smallRadius ? v ? 0 : code(lambda, phi) : v ? code(lambda + (lambda < 0 ? pi2 : -pi2), phi) : 0;
          if (!point0 && (v00 = v0 = v)) stream.lineStart();
          if (v !== v0) {
            point22 = intersect(point0, point1);
            if (!point22 || pointEqual(point0, point22) || pointEqual(point1, point22))
              point1[2] = 1;
          }
          if (v !== v0) {
            clean = 0;
            if (v) {
              stream.lineStart();
              point22 = intersect(point1, point0);
              stream.point(point22[0], point22[1]);
            } else {
              point22 = intersect(point0, point1);
              stream.point(point22[0], point22[1], 2);
              stream.lineEnd();
            }
            point0 = point22;
          } else if (notHemisphere && point0 && smallRadius ^ v) {
            var t;
            if (!(c3 & c0) && (t = intersect(point1, point0, true))) {
              clean = 0;
              if (smallRadius) {
                stream.lineStart();
                stream.point(t[0][0], t[0][1]);
                stream.point(t[1][0], t[1][1]);
                stream.lineEnd();
              } else {
                stream.point(t[1][0], t[1][1]);
                stream.lineEnd();
                stream.lineStart();
                stream.point(t[0][0], t[0][1], 3);
              }
            }
          }
          if (v && (!point0 || !pointEqual(point0, point1))) {
            stream.point(point1[0], point1[1]);
          }
          point0 = point1, v0 = v, c0 = c3;
        },
        lineEnd: function() {
          if (v0) stream.lineEnd();
          point0 = null;
        },
        // Rejoin first and last segments if there were intersections and the first
        // and last points were visible.
        clean: function() {
          return clean | (v00 && v0) << 1;
        }
      };
    }
    function intersect(a2, b, two) {
      var pa = cartesian(a2), pb = cartesian(b);
      var n1 = [1, 0, 0], n2 = cartesianCross(pa, pb), n2n2 = cartesianDot(n2, n2), n1n2 = n2[0], determinant = n2n2 - n1n2 * n1n2;
      if (!determinant) return !two && a2;
      var c1 = cr * n2n2 / determinant, c22 = -cr * n1n2 / determinant, n1xn2 = cartesianCross(n1, n2), A5 = cartesianScale(n1, c1), B2 = cartesianScale(n2, c22);
      cartesianAddInPlace(A5, B2);
      var u = n1xn2, w = cartesianDot(A5, u), uu = cartesianDot(u, u), t22 = w * w - uu * (cartesianDot(A5, A5) - 1);
      if (t22 < 0) return;
      var t = sqrt(t22), q = cartesianScale(u, (-w - t) / uu);
      cartesianAddInPlace(q, A5);
      q = spherical(q);
      if (!two) return q;
      var lambda0 = a2[0], lambda1 = b[0], phi0 = a2[1], phi1 = b[1], z;
      if (lambda1 < lambda0) z = lambda0, lambda0 = lambda1, lambda1 = z;
      var delta2 = lambda1 - lambda0, polar = abs(delta2 - pi2) < epsilon4, meridian = polar || delta2 < epsilon4;
      if (!polar && phi1 < phi0) z = phi0, phi0 = phi1, phi1 = z;
      if (meridian ? polar ? phi0 + phi1 > 0 ^ q[1] < (abs(q[0] - lambda0) < epsilon4 ? phi0 : phi1) : phi0 <= q[1] && q[1] <= phi1 : delta2 > pi2 ^ (lambda0 <= q[0] && q[0] <= lambda1)) {
        var q1 = cartesianScale(u, (-w + t) / uu);
        cartesianAddInPlace(q1, A5);
        return [q, spherical(q1)];
      }
    }
    function code(lambda, phi) {
      var r = smallRadius ? radius2 : pi2 - radius2, code2 = 0;
      if (lambda < -r) code2 |= 1;
      else if (lambda > r) code2 |= 2;
      if (phi < -r) code2 |= 4;
      else if (phi > r) code2 |= 8;
      return code2;
    }
    return clip(visible2, clipLine2, interpolate, smallRadius ? [0, -radius2] : [-pi2, radius2 - pi2]);
  }
  function clipLine(a2, b, x02, y02, x12, y12) {
    var ax = a2[0], ay = a2[1], bx = b[0], by = b[1], t03 = 0, t13 = 1, dx = bx - ax, dy = by - ay, r;
    r = x02 - ax;
    if (!dx && r > 0) return;
    r /= dx;
    if (dx < 0) {
      if (r < t03) return;
      if (r < t13) t13 = r;
    } else if (dx > 0) {
      if (r > t13) return;
      if (r > t03) t03 = r;
    }
    r = x12 - ax;
    if (!dx && r < 0) return;
    r /= dx;
    if (dx < 0) {
      if (r > t13) return;
      if (r > t03) t03 = r;
    } else if (dx > 0) {
      if (r < t03) return;
      if (r < t13) t13 = r;
    }
    r = y02 - ay;
    if (!dy && r > 0) return;
    r /= dy;
    if (dy < 0) {
      if (r < t03) return;
      if (r < t13) t13 = r;
    } else if (dy > 0) {
      if (r > t13) return;
      if (r > t03) t03 = r;
    }
    r = y12 - ay;
    if (!dy && r < 0) return;
    r /= dy;
    if (dy < 0) {
      if (r > t13) return;
      if (r > t03) t03 = r;
    } else if (dy > 0) {
      if (r < t03) return;
      if (r < t13) t13 = r;
    }
    if (t03 > 0) a2[0] = ax + t03 * dx, a2[1] = ay + t03 * dy;
    if (t13 < 1) b[0] = ax + t13 * dx, b[1] = ay + t13 * dy;
    return true;
  }
  var clipMax = 1e9;
  var clipMin = -clipMax;
  function clipRectangle(x02, y02, x12, y12) {
    function visible2(x2, y2) {
      return x02 <= x2 && x2 <= x12 && y02 <= y2 && y2 <= y12;
    }
    function interpolate(from2, to, direction, stream) {
      var a2 = 0, a1 = 0;
      if (from2 == null || (a2 = corner(from2, direction)) !== (a1 = corner(to, direction)) || comparePoint(from2, to) < 0 ^ direction > 0) {
        do
          stream.point(a2 === 0 || a2 === 3 ? x02 : x12, a2 > 1 ? y12 : y02);
        while ((a2 = (a2 + direction + 4) % 4) !== a1);
      } else {
        stream.point(to[0], to[1]);
      }
    }
    function corner(p, direction) {
      return abs(p[0] - x02) < epsilon4 ? direction > 0 ? 0 : 3 : abs(p[0] - x12) < epsilon4 ? direction > 0 ? 2 : 1 : abs(p[1] - y02) < epsilon4 ? direction > 0 ? 1 : 0 : direction > 0 ? 3 : 2;
    }
    function compareIntersection2(a2, b) {
      return comparePoint(a2.x, b.x);
    }
    function comparePoint(a2, b) {
      var ca = corner(a2, 1), cb = corner(b, 1);
      return ca !== cb ? ca - cb : ca === 0 ? b[1] - a2[1] : ca === 1 ? a2[0] - b[0] : ca === 2 ? a2[1] - b[1] : b[0] - a2[0];
    }
    return function(stream) {
      var activeStream = stream, bufferStream = clipBuffer(), segments, polygon, ring, x__, y__, v__, x_, y_, v_, first2, clean;
      var clipStream = {
        point: point3,
        lineStart,
        lineEnd,
        polygonStart,
        polygonEnd
      };
      function point3(x2, y2) {
        if (visible2(x2, y2)) activeStream.point(x2, y2);
      }
      function polygonInside() {
        var winding = 0;
        for (var i = 0, n = polygon.length; i < n; ++i) {
          for (var ring2 = polygon[i], j = 1, m = ring2.length, point4 = ring2[0], a0, a1, b0 = point4[0], b1 = point4[1]; j < m; ++j) {
            a0 = b0, a1 = b1, point4 = ring2[j], b0 = point4[0], b1 = point4[1];
            if (a1 <= y12) {
              if (b1 > y12 && (b0 - a0) * (y12 - a1) > (b1 - a1) * (x02 - a0)) ++winding;
            } else {
              if (b1 <= y12 && (b0 - a0) * (y12 - a1) < (b1 - a1) * (x02 - a0)) --winding;
            }
          }
        }
        return winding;
      }
      function polygonStart() {
        activeStream = bufferStream, segments = [], polygon = [], clean = true;
      }
      function polygonEnd() {
        var startInside = polygonInside(), cleanInside = clean && startInside, visible3 = (segments = merge(segments)).length;
        if (cleanInside || visible3) {
          stream.polygonStart();
          if (cleanInside) {
            stream.lineStart();
            interpolate(null, null, 1, stream);
            stream.lineEnd();
          }
          if (visible3) {
            clipRejoin(segments, compareIntersection2, startInside, interpolate, stream);
          }
          stream.polygonEnd();
        }
        activeStream = stream, segments = polygon = ring = null;
      }
      function lineStart() {
        clipStream.point = linePoint;
        if (polygon) polygon.push(ring = []);
        first2 = true;
        v_ = false;
        x_ = y_ = NaN;
      }
      function lineEnd() {
        if (segments) {
          linePoint(x__, y__);
          if (v__ && v_) bufferStream.rejoin();
          segments.push(bufferStream.result());
        }
        clipStream.point = point3;
        if (v_) activeStream.lineEnd();
      }
      function linePoint(x2, y2) {
        var v = visible2(x2, y2);
        if (polygon) ring.push([x2, y2]);
        if (first2) {
          x__ = x2, y__ = y2, v__ = v;
          first2 = false;
          if (v) {
            activeStream.lineStart();
            activeStream.point(x2, y2);
          }
        } else {
          if (v && v_) activeStream.point(x2, y2);
          else {
            var a2 = [x_ = Math.max(clipMin, Math.min(clipMax, x_)), y_ = Math.max(clipMin, Math.min(clipMax, y_))], b = [x2 = Math.max(clipMin, Math.min(clipMax, x2)), y2 = Math.max(clipMin, Math.min(clipMax, y2))];
            if (clipLine(a2, b, x02, y02, x12, y12)) {
              if (!v_) {
                activeStream.lineStart();
                activeStream.point(a2[0], a2[1]);
              }
              activeStream.point(b[0], b[1]);
              if (!v) activeStream.lineEnd();
              clean = false;
            } else if (v) {
              activeStream.lineStart();
              activeStream.point(x2, y2);
              clean = false;
            }
          }
        }
        x_ = x2, y_ = y2, v_ = v;
      }
      return clipStream;
    };
  }
  var identity$1 = (x2) => x2;
  var areaSum = new Adder();
  var areaRingSum = new Adder();
  var x00$2;
  var y00$2;
  var x0$3;
  var y0$3;
  var areaStream = {
    point: noop,
    lineStart: noop,
    lineEnd: noop,
    polygonStart: function() {
      areaStream.lineStart = areaRingStart;
      areaStream.lineEnd = areaRingEnd;
    },
    polygonEnd: function() {
      areaStream.lineStart = areaStream.lineEnd = areaStream.point = noop;
      areaSum.add(abs(areaRingSum));
      areaRingSum = new Adder();
    },
    result: function() {
      var area2 = areaSum / 2;
      areaSum = new Adder();
      return area2;
    }
  };
  function areaRingStart() {
    areaStream.point = areaPointFirst;
  }
  function areaPointFirst(x2, y2) {
    areaStream.point = areaPoint;
    x00$2 = x0$3 = x2, y00$2 = y0$3 = y2;
  }
  function areaPoint(x2, y2) {
    areaRingSum.add(y0$3 * x2 - x0$3 * y2);
    x0$3 = x2, y0$3 = y2;
  }
  function areaRingEnd() {
    areaPoint(x00$2, y00$2);
  }
  var x0$2 = Infinity;
  var y0$2 = x0$2;
  var x1 = -x0$2;
  var y1 = x1;
  var boundsStream = {
    point: boundsPoint,
    lineStart: noop,
    lineEnd: noop,
    polygonStart: noop,
    polygonEnd: noop,
    result: function() {
      var bounds = [[x0$2, y0$2], [x1, y1]];
      x1 = y1 = -(y0$2 = x0$2 = Infinity);
      return bounds;
    }
  };
  function boundsPoint(x2, y2) {
    if (x2 < x0$2) x0$2 = x2;
    if (x2 > x1) x1 = x2;
    if (y2 < y0$2) y0$2 = y2;
    if (y2 > y1) y1 = y2;
  }
  var X0 = 0;
  var Y0 = 0;
  var Z0 = 0;
  var X1 = 0;
  var Y1 = 0;
  var Z1 = 0;
  var X2 = 0;
  var Y2 = 0;
  var Z2 = 0;
  var x00$1;
  var y00$1;
  var x0$1;
  var y0$1;
  var centroidStream = {
    point: centroidPoint,
    lineStart: centroidLineStart,
    lineEnd: centroidLineEnd,
    polygonStart: function() {
      centroidStream.lineStart = centroidRingStart;
      centroidStream.lineEnd = centroidRingEnd;
    },
    polygonEnd: function() {
      centroidStream.point = centroidPoint;
      centroidStream.lineStart = centroidLineStart;
      centroidStream.lineEnd = centroidLineEnd;
    },
    result: function() {
      var centroid2 = Z2 ? [X2 / Z2, Y2 / Z2] : Z1 ? [X1 / Z1, Y1 / Z1] : Z0 ? [X0 / Z0, Y0 / Z0] : [NaN, NaN];
      X0 = Y0 = Z0 = X1 = Y1 = Z1 = X2 = Y2 = Z2 = 0;
      return centroid2;
    }
  };
  function centroidPoint(x2, y2) {
    X0 += x2;
    Y0 += y2;
    ++Z0;
  }
  function centroidLineStart() {
    centroidStream.point = centroidPointFirstLine;
  }
  function centroidPointFirstLine(x2, y2) {
    centroidStream.point = centroidPointLine;
    centroidPoint(x0$1 = x2, y0$1 = y2);
  }
  function centroidPointLine(x2, y2) {
    var dx = x2 - x0$1, dy = y2 - y0$1, z = sqrt(dx * dx + dy * dy);
    X1 += z * (x0$1 + x2) / 2;
    Y1 += z * (y0$1 + y2) / 2;
    Z1 += z;
    centroidPoint(x0$1 = x2, y0$1 = y2);
  }
  function centroidLineEnd() {
    centroidStream.point = centroidPoint;
  }
  function centroidRingStart() {
    centroidStream.point = centroidPointFirstRing;
  }
  function centroidRingEnd() {
    centroidPointRing(x00$1, y00$1);
  }
  function centroidPointFirstRing(x2, y2) {
    centroidStream.point = centroidPointRing;
    centroidPoint(x00$1 = x0$1 = x2, y00$1 = y0$1 = y2);
  }
  function centroidPointRing(x2, y2) {
    var dx = x2 - x0$1, dy = y2 - y0$1, z = sqrt(dx * dx + dy * dy);
    X1 += z * (x0$1 + x2) / 2;
    Y1 += z * (y0$1 + y2) / 2;
    Z1 += z;
    z = y0$1 * x2 - x0$1 * y2;
    X2 += z * (x0$1 + x2);
    Y2 += z * (y0$1 + y2);
    Z2 += z * 3;
    centroidPoint(x0$1 = x2, y0$1 = y2);
  }
  function PathContext(context) {
    this._context = context;
  }
  PathContext.prototype = {
    _radius: 4.5,
    pointRadius: function(_) {
      return this._radius = _, this;
    },
    polygonStart: function() {
      this._line = 0;
    },
    polygonEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._point = 0;
    },
    lineEnd: function() {
      if (this._line === 0) this._context.closePath();
      this._point = NaN;
    },
    point: function(x2, y2) {
      switch (this._point) {
        case 0: {
          this._context.moveTo(x2, y2);
          this._point = 1;
          break;
        }
        case 1: {
          this._context.lineTo(x2, y2);
          break;
        }
        default: {
          this._context.moveTo(x2 + this._radius, y2);
          this._context.arc(x2, y2, this._radius, 0, tau2);
          break;
        }
      }
    },
    result: noop
  };
  var lengthSum = new Adder();
  var lengthRing;
  var x00;
  var y00;
  var x0;
  var y0;
  var lengthStream = {
    point: noop,
    lineStart: function() {
      lengthStream.point = lengthPointFirst;
    },
    lineEnd: function() {
      if (lengthRing) lengthPoint(x00, y00);
      lengthStream.point = noop;
    },
    polygonStart: function() {
      lengthRing = true;
    },
    polygonEnd: function() {
      lengthRing = null;
    },
    result: function() {
      var length2 = +lengthSum;
      lengthSum = new Adder();
      return length2;
    }
  };
  function lengthPointFirst(x2, y2) {
    lengthStream.point = lengthPoint;
    x00 = x0 = x2, y00 = y0 = y2;
  }
  function lengthPoint(x2, y2) {
    x0 -= x2, y0 -= y2;
    lengthSum.add(sqrt(x0 * x0 + y0 * y0));
    x0 = x2, y0 = y2;
  }
  var cacheDigits;
  var cacheAppend;
  var cacheRadius;
  var cacheCircle;
  var PathString = class {
    constructor(digits) {
      this._append = digits == null ? append2 : appendRound2(digits);
      this._radius = 4.5;
      this._ = "";
    }
    pointRadius(_) {
      this._radius = +_;
      return this;
    }
    polygonStart() {
      this._line = 0;
    }
    polygonEnd() {
      this._line = NaN;
    }
    lineStart() {
      this._point = 0;
    }
    lineEnd() {
      if (this._line === 0) this._ += "Z";
      this._point = NaN;
    }
    point(x2, y2) {
      switch (this._point) {
        case 0: {
          this._append`M${x2},${y2}`;
          this._point = 1;
          break;
        }
        case 1: {
          this._append`L${x2},${y2}`;
          break;
        }
        default: {
          this._append`M${x2},${y2}`;
          if (this._radius !== cacheRadius || this._append !== cacheAppend) {
            const r = this._radius;
            const s2 = this._;
            this._ = "";
            this._append`m0,${r}a${r},${r} 0 1,1 0,${-2 * r}a${r},${r} 0 1,1 0,${2 * r}z`;
            cacheRadius = r;
            cacheAppend = this._append;
            cacheCircle = this._;
            this._ = s2;
          }
          this._ += cacheCircle;
          break;
        }
      }
    }
    result() {
      const result = this._;
      this._ = "";
      return result.length ? result : null;
    }
  };
  function append2(strings) {
    let i = 1;
    this._ += strings[0];
    for (const j = strings.length; i < j; ++i) {
      this._ += arguments[i] + strings[i];
    }
  }
  function appendRound2(digits) {
    const d = Math.floor(digits);
    if (!(d >= 0)) throw new RangeError(`invalid digits: ${digits}`);
    if (d > 15) return append2;
    if (d !== cacheDigits) {
      const k2 = 10 ** d;
      cacheDigits = d;
      cacheAppend = function append3(strings) {
        let i = 1;
        this._ += strings[0];
        for (const j = strings.length; i < j; ++i) {
          this._ += Math.round(arguments[i] * k2) / k2 + strings[i];
        }
      };
    }
    return cacheAppend;
  }
  function index(projection3, context) {
    let digits = 3, pointRadius = 4.5, projectionStream, contextStream;
    function path2(object2) {
      if (object2) {
        if (typeof pointRadius === "function") contextStream.pointRadius(+pointRadius.apply(this, arguments));
        geoStream(object2, projectionStream(contextStream));
      }
      return contextStream.result();
    }
    path2.area = function(object2) {
      geoStream(object2, projectionStream(areaStream));
      return areaStream.result();
    };
    path2.measure = function(object2) {
      geoStream(object2, projectionStream(lengthStream));
      return lengthStream.result();
    };
    path2.bounds = function(object2) {
      geoStream(object2, projectionStream(boundsStream));
      return boundsStream.result();
    };
    path2.centroid = function(object2) {
      geoStream(object2, projectionStream(centroidStream));
      return centroidStream.result();
    };
    path2.projection = function(_) {
      if (!arguments.length) return projection3;
      projectionStream = _ == null ? (projection3 = null, identity$1) : (projection3 = _).stream;
      return path2;
    };
    path2.context = function(_) {
      if (!arguments.length) return context;
      contextStream = _ == null ? (context = null, new PathString(digits)) : new PathContext(context = _);
      if (typeof pointRadius !== "function") contextStream.pointRadius(pointRadius);
      return path2;
    };
    path2.pointRadius = function(_) {
      if (!arguments.length) return pointRadius;
      pointRadius = typeof _ === "function" ? _ : (contextStream.pointRadius(+_), +_);
      return path2;
    };
    path2.digits = function(_) {
      if (!arguments.length) return digits;
      if (_ == null) digits = null;
      else {
        const d = Math.floor(_);
        if (!(d >= 0)) throw new RangeError(`invalid digits: ${_}`);
        digits = d;
      }
      if (context === null) contextStream = new PathString(digits);
      return path2;
    };
    return path2.projection(projection3).digits(digits).context(context);
  }
  function transform(methods) {
    return {
      stream: transformer(methods)
    };
  }
  function transformer(methods) {
    return function(stream) {
      var s2 = new TransformStream();
      for (var key in methods) s2[key] = methods[key];
      s2.stream = stream;
      return s2;
    };
  }
  function TransformStream() {
  }
  TransformStream.prototype = {
    constructor: TransformStream,
    point: function(x2, y2) {
      this.stream.point(x2, y2);
    },
    sphere: function() {
      this.stream.sphere();
    },
    lineStart: function() {
      this.stream.lineStart();
    },
    lineEnd: function() {
      this.stream.lineEnd();
    },
    polygonStart: function() {
      this.stream.polygonStart();
    },
    polygonEnd: function() {
      this.stream.polygonEnd();
    }
  };
  function fit(projection3, fitBounds, object2) {
    var clip2 = projection3.clipExtent && projection3.clipExtent();
    projection3.scale(150).translate([0, 0]);
    if (clip2 != null) projection3.clipExtent(null);
    geoStream(object2, projection3.stream(boundsStream));
    fitBounds(boundsStream.result());
    if (clip2 != null) projection3.clipExtent(clip2);
    return projection3;
  }
  function fitExtent(projection3, extent3, object2) {
    return fit(projection3, function(b) {
      var w = extent3[1][0] - extent3[0][0], h = extent3[1][1] - extent3[0][1], k2 = Math.min(w / (b[1][0] - b[0][0]), h / (b[1][1] - b[0][1])), x2 = +extent3[0][0] + (w - k2 * (b[1][0] + b[0][0])) / 2, y2 = +extent3[0][1] + (h - k2 * (b[1][1] + b[0][1])) / 2;
      projection3.scale(150 * k2).translate([x2, y2]);
    }, object2);
  }
  function fitSize(projection3, size, object2) {
    return fitExtent(projection3, [[0, 0], size], object2);
  }
  function fitWidth(projection3, width, object2) {
    return fit(projection3, function(b) {
      var w = +width, k2 = w / (b[1][0] - b[0][0]), x2 = (w - k2 * (b[1][0] + b[0][0])) / 2, y2 = -k2 * b[0][1];
      projection3.scale(150 * k2).translate([x2, y2]);
    }, object2);
  }
  function fitHeight(projection3, height, object2) {
    return fit(projection3, function(b) {
      var h = +height, k2 = h / (b[1][1] - b[0][1]), x2 = -k2 * b[0][0], y2 = (h - k2 * (b[1][1] + b[0][1])) / 2;
      projection3.scale(150 * k2).translate([x2, y2]);
    }, object2);
  }
  var maxDepth = 16;
  var cosMinDistance = cos(30 * radians2);
  function resample(project2, delta2) {
    return +delta2 ? resample$1(project2, delta2) : resampleNone(project2);
  }
  function resampleNone(project2) {
    return transformer({
      point: function(x2, y2) {
        x2 = project2(x2, y2);
        this.stream.point(x2[0], x2[1]);
      }
    });
  }
  function resample$1(project2, delta2) {
    function resampleLineTo(x02, y02, lambda0, a0, b0, c0, x12, y12, lambda1, a1, b1, c1, depth, stream) {
      var dx = x12 - x02, dy = y12 - y02, d2 = dx * dx + dy * dy;
      if (d2 > 4 * delta2 && depth--) {
        var a2 = a0 + a1, b = b0 + b1, c3 = c0 + c1, m = sqrt(a2 * a2 + b * b + c3 * c3), phi2 = asin(c3 /= m), lambda2 = abs(abs(c3) - 1) < epsilon4 || abs(lambda0 - lambda1) < epsilon4 ? (lambda0 + lambda1) / 2 : atan2(b, a2), p = project2(lambda2, phi2), x2 = p[0], y2 = p[1], dx2 = x2 - x02, dy2 = y2 - y02, dz = dy * dx2 - dx * dy2;
        if (dz * dz / d2 > delta2 || abs((dx * dx2 + dy * dy2) / d2 - 0.5) > 0.3 || a0 * a1 + b0 * b1 + c0 * c1 < cosMinDistance) {
          resampleLineTo(x02, y02, lambda0, a0, b0, c0, x2, y2, lambda2, a2 /= m, b /= m, c3, depth, stream);
          stream.point(x2, y2);
          resampleLineTo(x2, y2, lambda2, a2, b, c3, x12, y12, lambda1, a1, b1, c1, depth, stream);
        }
      }
    }
    return function(stream) {
      var lambda00, x002, y002, a00, b00, c00, lambda0, x02, y02, a0, b0, c0;
      var resampleStream = {
        point: point3,
        lineStart,
        lineEnd,
        polygonStart: function() {
          stream.polygonStart();
          resampleStream.lineStart = ringStart;
        },
        polygonEnd: function() {
          stream.polygonEnd();
          resampleStream.lineStart = lineStart;
        }
      };
      function point3(x2, y2) {
        x2 = project2(x2, y2);
        stream.point(x2[0], x2[1]);
      }
      function lineStart() {
        x02 = NaN;
        resampleStream.point = linePoint;
        stream.lineStart();
      }
      function linePoint(lambda, phi) {
        var c3 = cartesian([lambda, phi]), p = project2(lambda, phi);
        resampleLineTo(x02, y02, lambda0, a0, b0, c0, x02 = p[0], y02 = p[1], lambda0 = lambda, a0 = c3[0], b0 = c3[1], c0 = c3[2], maxDepth, stream);
        stream.point(x02, y02);
      }
      function lineEnd() {
        resampleStream.point = point3;
        stream.lineEnd();
      }
      function ringStart() {
        lineStart();
        resampleStream.point = ringPoint;
        resampleStream.lineEnd = ringEnd;
      }
      function ringPoint(lambda, phi) {
        linePoint(lambda00 = lambda, phi), x002 = x02, y002 = y02, a00 = a0, b00 = b0, c00 = c0;
        resampleStream.point = linePoint;
      }
      function ringEnd() {
        resampleLineTo(x02, y02, lambda0, a0, b0, c0, x002, y002, lambda00, a00, b00, c00, maxDepth, stream);
        resampleStream.lineEnd = lineEnd;
        lineEnd();
      }
      return resampleStream;
    };
  }
  var transformRadians = transformer({
    point: function(x2, y2) {
      this.stream.point(x2 * radians2, y2 * radians2);
    }
  });
  function transformRotate(rotate) {
    return transformer({
      point: function(x2, y2) {
        var r = rotate(x2, y2);
        return this.stream.point(r[0], r[1]);
      }
    });
  }
  function scaleTranslate(k2, dx, dy, sx, sy) {
    function transform2(x2, y2) {
      x2 *= sx;
      y2 *= sy;
      return [dx + k2 * x2, dy - k2 * y2];
    }
    transform2.invert = function(x2, y2) {
      return [(x2 - dx) / k2 * sx, (dy - y2) / k2 * sy];
    };
    return transform2;
  }
  function scaleTranslateRotate(k2, dx, dy, sx, sy, alpha) {
    if (!alpha) return scaleTranslate(k2, dx, dy, sx, sy);
    var cosAlpha = cos(alpha), sinAlpha = sin(alpha), a2 = cosAlpha * k2, b = sinAlpha * k2, ai = cosAlpha / k2, bi = sinAlpha / k2, ci = (sinAlpha * dy - cosAlpha * dx) / k2, fi = (sinAlpha * dx + cosAlpha * dy) / k2;
    function transform2(x2, y2) {
      x2 *= sx;
      y2 *= sy;
      return [a2 * x2 - b * y2 + dx, dy - b * x2 - a2 * y2];
    }
    transform2.invert = function(x2, y2) {
      return [sx * (ai * x2 - bi * y2 + ci), sy * (fi - bi * x2 - ai * y2)];
    };
    return transform2;
  }
  function projection(project2) {
    return projectionMutator(function() {
      return project2;
    })();
  }
  function projectionMutator(projectAt) {
    var project2, k2 = 150, x2 = 480, y2 = 250, lambda = 0, phi = 0, deltaLambda = 0, deltaPhi = 0, deltaGamma = 0, rotate, alpha = 0, sx = 1, sy = 1, theta = null, preclip = clipAntimeridian, x02 = null, y02, x12, y12, postclip = identity$1, delta2 = 0.5, projectResample, projectTransform, projectRotateTransform, cache, cacheStream;
    function projection3(point3) {
      return projectRotateTransform(point3[0] * radians2, point3[1] * radians2);
    }
    function invert(point3) {
      point3 = projectRotateTransform.invert(point3[0], point3[1]);
      return point3 && [point3[0] * degrees3, point3[1] * degrees3];
    }
    projection3.stream = function(stream) {
      return cache && cacheStream === stream ? cache : cache = transformRadians(transformRotate(rotate)(preclip(projectResample(postclip(cacheStream = stream)))));
    };
    projection3.preclip = function(_) {
      return arguments.length ? (preclip = _, theta = void 0, reset()) : preclip;
    };
    projection3.postclip = function(_) {
      return arguments.length ? (postclip = _, x02 = y02 = x12 = y12 = null, reset()) : postclip;
    };
    projection3.clipAngle = function(_) {
      return arguments.length ? (preclip = +_ ? clipCircle(theta = _ * radians2) : (theta = null, clipAntimeridian), reset()) : theta * degrees3;
    };
    projection3.clipExtent = function(_) {
      return arguments.length ? (postclip = _ == null ? (x02 = y02 = x12 = y12 = null, identity$1) : clipRectangle(x02 = +_[0][0], y02 = +_[0][1], x12 = +_[1][0], y12 = +_[1][1]), reset()) : x02 == null ? null : [[x02, y02], [x12, y12]];
    };
    projection3.scale = function(_) {
      return arguments.length ? (k2 = +_, recenter()) : k2;
    };
    projection3.translate = function(_) {
      return arguments.length ? (x2 = +_[0], y2 = +_[1], recenter()) : [x2, y2];
    };
    projection3.center = function(_) {
      return arguments.length ? (lambda = _[0] % 360 * radians2, phi = _[1] % 360 * radians2, recenter()) : [lambda * degrees3, phi * degrees3];
    };
    projection3.rotate = function(_) {
      return arguments.length ? (deltaLambda = _[0] % 360 * radians2, deltaPhi = _[1] % 360 * radians2, deltaGamma = _.length > 2 ? _[2] % 360 * radians2 : 0, recenter()) : [deltaLambda * degrees3, deltaPhi * degrees3, deltaGamma * degrees3];
    };
    projection3.angle = function(_) {
      return arguments.length ? (alpha = _ % 360 * radians2, recenter()) : alpha * degrees3;
    };
    projection3.reflectX = function(_) {
      return arguments.length ? (sx = _ ? -1 : 1, recenter()) : sx < 0;
    };
    projection3.reflectY = function(_) {
      return arguments.length ? (sy = _ ? -1 : 1, recenter()) : sy < 0;
    };
    projection3.precision = function(_) {
      return arguments.length ? (projectResample = resample(projectTransform, delta2 = _ * _), reset()) : sqrt(delta2);
    };
    projection3.fitExtent = function(extent3, object2) {
      return fitExtent(projection3, extent3, object2);
    };
    projection3.fitSize = function(size, object2) {
      return fitSize(projection3, size, object2);
    };
    projection3.fitWidth = function(width, object2) {
      return fitWidth(projection3, width, object2);
    };
    projection3.fitHeight = function(height, object2) {
      return fitHeight(projection3, height, object2);
    };
    function recenter() {
      var center2 = scaleTranslateRotate(k2, 0, 0, sx, sy, alpha).apply(null, project2(lambda, phi)), transform2 = scaleTranslateRotate(k2, x2 - center2[0], y2 - center2[1], sx, sy, alpha);
      rotate = rotateRadians(deltaLambda, deltaPhi, deltaGamma);
      projectTransform = compose(project2, transform2);
      projectRotateTransform = compose(rotate, projectTransform);
      projectResample = resample(projectTransform, delta2);
      return reset();
    }
    function reset() {
      cache = cacheStream = null;
      return projection3;
    }
    return function() {
      project2 = projectAt.apply(this, arguments);
      projection3.invert = project2.invert && invert;
      return recenter();
    };
  }
  function conicProjection(projectAt) {
    var phi0 = 0, phi1 = pi2 / 3, m = projectionMutator(projectAt), p = m(phi0, phi1);
    p.parallels = function(_) {
      return arguments.length ? m(phi0 = _[0] * radians2, phi1 = _[1] * radians2) : [phi0 * degrees3, phi1 * degrees3];
    };
    return p;
  }
  function cylindricalEqualAreaRaw(phi0) {
    var cosPhi0 = cos(phi0);
    function forward(lambda, phi) {
      return [lambda * cosPhi0, sin(phi) / cosPhi0];
    }
    forward.invert = function(x2, y2) {
      return [x2 / cosPhi0, asin(y2 * cosPhi0)];
    };
    return forward;
  }
  function conicEqualAreaRaw(y02, y12) {
    var sy0 = sin(y02), n = (sy0 + sin(y12)) / 2;
    if (abs(n) < epsilon4) return cylindricalEqualAreaRaw(y02);
    var c3 = 1 + sy0 * (2 * n - sy0), r0 = sqrt(c3) / n;
    function project2(x2, y2) {
      var r = sqrt(c3 - 2 * n * sin(y2)) / n;
      return [r * sin(x2 *= n), r0 - r * cos(x2)];
    }
    project2.invert = function(x2, y2) {
      var r0y = r0 - y2, l = atan2(x2, abs(r0y)) * sign(r0y);
      if (r0y * n < 0)
        l -= pi2 * sign(x2) * sign(r0y);
      return [l / n, asin((c3 - (x2 * x2 + r0y * r0y) * n * n) / (2 * n))];
    };
    return project2;
  }
  function conicEqualArea() {
    return conicProjection(conicEqualAreaRaw).scale(155.424).center([0, 33.6442]);
  }
  function albers() {
    return conicEqualArea().parallels([29.5, 45.5]).scale(1070).translate([480, 250]).rotate([96, 0]).center([-0.6, 38.7]);
  }
  function multiplex(streams) {
    var n = streams.length;
    return {
      point: function(x2, y2) {
        var i = -1;
        while (++i < n) streams[i].point(x2, y2);
      },
      sphere: function() {
        var i = -1;
        while (++i < n) streams[i].sphere();
      },
      lineStart: function() {
        var i = -1;
        while (++i < n) streams[i].lineStart();
      },
      lineEnd: function() {
        var i = -1;
        while (++i < n) streams[i].lineEnd();
      },
      polygonStart: function() {
        var i = -1;
        while (++i < n) streams[i].polygonStart();
      },
      polygonEnd: function() {
        var i = -1;
        while (++i < n) streams[i].polygonEnd();
      }
    };
  }
  function albersUsa() {
    var cache, cacheStream, lower48 = albers(), lower48Point, alaska = conicEqualArea().rotate([154, 0]).center([-2, 58.5]).parallels([55, 65]), alaskaPoint, hawaii = conicEqualArea().rotate([157, 0]).center([-3, 19.9]).parallels([8, 18]), hawaiiPoint, point3, pointStream = { point: function(x2, y2) {
      point3 = [x2, y2];
    } };
    function albersUsa2(coordinates) {
      var x2 = coordinates[0], y2 = coordinates[1];
      return point3 = null, (lower48Point.point(x2, y2), point3) || (alaskaPoint.point(x2, y2), point3) || (hawaiiPoint.point(x2, y2), point3);
    }
    albersUsa2.invert = function(coordinates) {
      var k2 = lower48.scale(), t = lower48.translate(), x2 = (coordinates[0] - t[0]) / k2, y2 = (coordinates[1] - t[1]) / k2;
      return (y2 >= 0.12 && y2 < 0.234 && x2 >= -0.425 && x2 < -0.214 ? alaska : y2 >= 0.166 && y2 < 0.234 && x2 >= -0.214 && x2 < -0.115 ? hawaii : lower48).invert(coordinates);
    };
    albersUsa2.stream = function(stream) {
      return cache && cacheStream === stream ? cache : cache = multiplex([lower48.stream(cacheStream = stream), alaska.stream(stream), hawaii.stream(stream)]);
    };
    albersUsa2.precision = function(_) {
      if (!arguments.length) return lower48.precision();
      lower48.precision(_), alaska.precision(_), hawaii.precision(_);
      return reset();
    };
    albersUsa2.scale = function(_) {
      if (!arguments.length) return lower48.scale();
      lower48.scale(_), alaska.scale(_ * 0.35), hawaii.scale(_);
      return albersUsa2.translate(lower48.translate());
    };
    albersUsa2.translate = function(_) {
      if (!arguments.length) return lower48.translate();
      var k2 = lower48.scale(), x2 = +_[0], y2 = +_[1];
      lower48Point = lower48.translate(_).clipExtent([[x2 - 0.455 * k2, y2 - 0.238 * k2], [x2 + 0.455 * k2, y2 + 0.238 * k2]]).stream(pointStream);
      alaskaPoint = alaska.translate([x2 - 0.307 * k2, y2 + 0.201 * k2]).clipExtent([[x2 - 0.425 * k2 + epsilon4, y2 + 0.12 * k2 + epsilon4], [x2 - 0.214 * k2 - epsilon4, y2 + 0.234 * k2 - epsilon4]]).stream(pointStream);
      hawaiiPoint = hawaii.translate([x2 - 0.205 * k2, y2 + 0.212 * k2]).clipExtent([[x2 - 0.214 * k2 + epsilon4, y2 + 0.166 * k2 + epsilon4], [x2 - 0.115 * k2 - epsilon4, y2 + 0.234 * k2 - epsilon4]]).stream(pointStream);
      return reset();
    };
    albersUsa2.fitExtent = function(extent3, object2) {
      return fitExtent(albersUsa2, extent3, object2);
    };
    albersUsa2.fitSize = function(size, object2) {
      return fitSize(albersUsa2, size, object2);
    };
    albersUsa2.fitWidth = function(width, object2) {
      return fitWidth(albersUsa2, width, object2);
    };
    albersUsa2.fitHeight = function(height, object2) {
      return fitHeight(albersUsa2, height, object2);
    };
    function reset() {
      cache = cacheStream = null;
      return albersUsa2;
    }
    return albersUsa2.scale(1070);
  }
  function azimuthalRaw(scale) {
    return function(x2, y2) {
      var cx = cos(x2), cy = cos(y2), k2 = scale(cx * cy);
      if (k2 === Infinity) return [2, 0];
      return [
        k2 * cy * sin(x2),
        k2 * sin(y2)
      ];
    };
  }
  function azimuthalInvert(angle) {
    return function(x2, y2) {
      var z = sqrt(x2 * x2 + y2 * y2), c3 = angle(z), sc = sin(c3), cc = cos(c3);
      return [
        atan2(x2 * sc, z * cc),
        asin(z && y2 * sc / z)
      ];
    };
  }
  var azimuthalEqualAreaRaw = azimuthalRaw(function(cxcy) {
    return sqrt(2 / (1 + cxcy));
  });
  azimuthalEqualAreaRaw.invert = azimuthalInvert(function(z) {
    return 2 * asin(z / 2);
  });
  function azimuthalEqualArea() {
    return projection(azimuthalEqualAreaRaw).scale(124.75).clipAngle(180 - 1e-3);
  }
  var azimuthalEquidistantRaw = azimuthalRaw(function(c3) {
    return (c3 = acos(c3)) && c3 / sin(c3);
  });
  azimuthalEquidistantRaw.invert = azimuthalInvert(function(z) {
    return z;
  });
  function azimuthalEquidistant() {
    return projection(azimuthalEquidistantRaw).scale(79.4188).clipAngle(180 - 1e-3);
  }
  function mercatorRaw(lambda, phi) {
    return [lambda, log(tan((halfPi + phi) / 2))];
  }
  mercatorRaw.invert = function(x2, y2) {
    return [x2, 2 * atan(exp(y2)) - halfPi];
  };
  function mercator() {
    return mercatorProjection(mercatorRaw).scale(961 / tau2);
  }
  function mercatorProjection(project2) {
    var m = projection(project2), center2 = m.center, scale = m.scale, translate2 = m.translate, clipExtent = m.clipExtent, x02 = null, y02, x12, y12;
    m.scale = function(_) {
      return arguments.length ? (scale(_), reclip()) : scale();
    };
    m.translate = function(_) {
      return arguments.length ? (translate2(_), reclip()) : translate2();
    };
    m.center = function(_) {
      return arguments.length ? (center2(_), reclip()) : center2();
    };
    m.clipExtent = function(_) {
      return arguments.length ? (_ == null ? x02 = y02 = x12 = y12 = null : (x02 = +_[0][0], y02 = +_[0][1], x12 = +_[1][0], y12 = +_[1][1]), reclip()) : x02 == null ? null : [[x02, y02], [x12, y12]];
    };
    function reclip() {
      var k2 = pi2 * scale(), t = m(rotation(m.rotate()).invert([0, 0]));
      return clipExtent(x02 == null ? [[t[0] - k2, t[1] - k2], [t[0] + k2, t[1] + k2]] : project2 === mercatorRaw ? [[Math.max(t[0] - k2, x02), y02], [Math.min(t[0] + k2, x12), y12]] : [[x02, Math.max(t[1] - k2, y02)], [x12, Math.min(t[1] + k2, y12)]]);
    }
    return reclip();
  }
  function tany(y2) {
    return tan((halfPi + y2) / 2);
  }
  function conicConformalRaw(y02, y12) {
    var cy0 = cos(y02), n = y02 === y12 ? sin(y02) : log(cy0 / cos(y12)) / log(tany(y12) / tany(y02)), f = cy0 * pow(tany(y02), n) / n;
    if (!n) return mercatorRaw;
    function project2(x2, y2) {
      if (f > 0) {
        if (y2 < -halfPi + epsilon4) y2 = -halfPi + epsilon4;
      } else {
        if (y2 > halfPi - epsilon4) y2 = halfPi - epsilon4;
      }
      var r = f / pow(tany(y2), n);
      return [r * sin(n * x2), f - r * cos(n * x2)];
    }
    project2.invert = function(x2, y2) {
      var fy = f - y2, r = sign(n) * sqrt(x2 * x2 + fy * fy), l = atan2(x2, abs(fy)) * sign(fy);
      if (fy * n < 0)
        l -= pi2 * sign(x2) * sign(fy);
      return [l / n, 2 * atan(pow(f / r, 1 / n)) - halfPi];
    };
    return project2;
  }
  function conicConformal() {
    return conicProjection(conicConformalRaw).scale(109.5).parallels([30, 30]);
  }
  function equirectangularRaw(lambda, phi) {
    return [lambda, phi];
  }
  equirectangularRaw.invert = equirectangularRaw;
  function equirectangular() {
    return projection(equirectangularRaw).scale(152.63);
  }
  function conicEquidistantRaw(y02, y12) {
    var cy0 = cos(y02), n = y02 === y12 ? sin(y02) : (cy0 - cos(y12)) / (y12 - y02), g = cy0 / n + y02;
    if (abs(n) < epsilon4) return equirectangularRaw;
    function project2(x2, y2) {
      var gy = g - y2, nx = n * x2;
      return [gy * sin(nx), g - gy * cos(nx)];
    }
    project2.invert = function(x2, y2) {
      var gy = g - y2, l = atan2(x2, abs(gy)) * sign(gy);
      if (gy * n < 0)
        l -= pi2 * sign(x2) * sign(gy);
      return [l / n, g - sign(n) * sqrt(x2 * x2 + gy * gy)];
    };
    return project2;
  }
  function conicEquidistant() {
    return conicProjection(conicEquidistantRaw).scale(131.154).center([0, 13.9389]);
  }
  var A1 = 1.340264;
  var A2 = -0.081106;
  var A3 = 893e-6;
  var A4 = 3796e-6;
  var M = sqrt(3) / 2;
  var iterations = 12;
  function equalEarthRaw(lambda, phi) {
    var l = asin(M * sin(phi)), l2 = l * l, l6 = l2 * l2 * l2;
    return [
      lambda * cos(l) / (M * (A1 + 3 * A2 * l2 + l6 * (7 * A3 + 9 * A4 * l2))),
      l * (A1 + A2 * l2 + l6 * (A3 + A4 * l2))
    ];
  }
  equalEarthRaw.invert = function(x2, y2) {
    var l = y2, l2 = l * l, l6 = l2 * l2 * l2;
    for (var i = 0, delta, fy, fpy; i < iterations; ++i) {
      fy = l * (A1 + A2 * l2 + l6 * (A3 + A4 * l2)) - y2;
      fpy = A1 + 3 * A2 * l2 + l6 * (7 * A3 + 9 * A4 * l2);
      l -= delta = fy / fpy, l2 = l * l, l6 = l2 * l2 * l2;
      if (abs(delta) < epsilon22) break;
    }
    return [
      M * x2 * (A1 + 3 * A2 * l2 + l6 * (7 * A3 + 9 * A4 * l2)) / cos(l),
      asin(sin(l) / M)
    ];
  };
  function equalEarth() {
    return projection(equalEarthRaw).scale(177.158);
  }
  function gnomonicRaw(x2, y2) {
    var cy = cos(y2), k2 = cos(x2) * cy;
    return [cy * sin(x2) / k2, sin(y2) / k2];
  }
  gnomonicRaw.invert = azimuthalInvert(atan);
  function gnomonic() {
    return projection(gnomonicRaw).scale(144.049).clipAngle(60);
  }
  function naturalEarth1Raw(lambda, phi) {
    var phi2 = phi * phi, phi4 = phi2 * phi2;
    return [
      lambda * (0.8707 - 0.131979 * phi2 + phi4 * (-0.013791 + phi4 * (3971e-6 * phi2 - 1529e-6 * phi4))),
      phi * (1.007226 + phi2 * (0.015085 + phi4 * (-0.044475 + 0.028874 * phi2 - 5916e-6 * phi4)))
    ];
  }
  naturalEarth1Raw.invert = function(x2, y2) {
    var phi = y2, i = 25, delta;
    do {
      var phi2 = phi * phi, phi4 = phi2 * phi2;
      phi -= delta = (phi * (1.007226 + phi2 * (0.015085 + phi4 * (-0.044475 + 0.028874 * phi2 - 5916e-6 * phi4))) - y2) / (1.007226 + phi2 * (0.015085 * 3 + phi4 * (-0.044475 * 7 + 0.028874 * 9 * phi2 - 5916e-6 * 11 * phi4)));
    } while (abs(delta) > epsilon4 && --i > 0);
    return [
      x2 / (0.8707 + (phi2 = phi * phi) * (-0.131979 + phi2 * (-0.013791 + phi2 * phi2 * phi2 * (3971e-6 - 1529e-6 * phi2)))),
      phi
    ];
  };
  function orthographicRaw(x2, y2) {
    return [cos(y2) * sin(x2), sin(y2)];
  }
  orthographicRaw.invert = azimuthalInvert(asin);
  function orthographic() {
    return projection(orthographicRaw).scale(249.5).clipAngle(90 + epsilon4);
  }
  function stereographicRaw(x2, y2) {
    var cy = cos(y2), k2 = 1 + cos(x2) * cy;
    return [cy * sin(x2) / k2, sin(y2) / k2];
  }
  stereographicRaw.invert = azimuthalInvert(function(z) {
    return 2 * atan(z);
  });
  function stereographic() {
    return projection(stereographicRaw).scale(250).clipAngle(142);
  }
  function transverseMercatorRaw(lambda, phi) {
    return [log(tan((halfPi + phi) / 2)), -lambda];
  }
  transverseMercatorRaw.invert = function(x2, y2) {
    return [-y2, 2 * atan(exp(x2)) - halfPi];
  };
  function transverseMercator() {
    var m = mercatorProjection(transverseMercatorRaw), center2 = m.center, rotate = m.rotate;
    m.center = function(_) {
      return arguments.length ? center2([-_[1], _[0]]) : (_ = center2(), [_[1], -_[0]]);
    };
    m.rotate = function(_) {
      return arguments.length ? rotate([_[0], _[1], _.length > 2 ? _[2] + 90 : 90]) : (_ = rotate(), [_[0], _[1], _[2] - 90]);
    };
    return rotate([0, 0, 90]).scale(159.155);
  }

  // node_modules/d3-time/dist/d3-time.mjs
  var t02 = /* @__PURE__ */ new Date();
  var t12 = /* @__PURE__ */ new Date();
  function timeInterval(floori, offseti, count2, field2) {
    function interval(date3) {
      return floori(date3 = arguments.length === 0 ? /* @__PURE__ */ new Date() : /* @__PURE__ */ new Date(+date3)), date3;
    }
    interval.floor = (date3) => {
      return floori(date3 = /* @__PURE__ */ new Date(+date3)), date3;
    };
    interval.ceil = (date3) => {
      return floori(date3 = new Date(date3 - 1)), offseti(date3, 1), floori(date3), date3;
    };
    interval.round = (date3) => {
      const d0 = interval(date3), d1 = interval.ceil(date3);
      return date3 - d0 < d1 - date3 ? d0 : d1;
    };
    interval.offset = (date3, step2) => {
      return offseti(date3 = /* @__PURE__ */ new Date(+date3), step2 == null ? 1 : Math.floor(step2)), date3;
    };
    interval.range = (start, stop, step2) => {
      const range3 = [];
      start = interval.ceil(start);
      step2 = step2 == null ? 1 : Math.floor(step2);
      if (!(start < stop) || !(step2 > 0)) return range3;
      let previous;
      do
        range3.push(previous = /* @__PURE__ */ new Date(+start)), offseti(start, step2), floori(start);
      while (previous < start && start < stop);
      return range3;
    };
    interval.filter = (test) => {
      return timeInterval((date3) => {
        if (date3 >= date3) while (floori(date3), !test(date3)) date3.setTime(date3 - 1);
      }, (date3, step2) => {
        if (date3 >= date3) {
          if (step2 < 0) while (++step2 <= 0) {
            while (offseti(date3, -1), !test(date3)) {
            }
          }
          else while (--step2 >= 0) {
            while (offseti(date3, 1), !test(date3)) {
            }
          }
        }
      });
    };
    if (count2) {
      interval.count = (start, end) => {
        t02.setTime(+start), t12.setTime(+end);
        floori(t02), floori(t12);
        return Math.floor(count2(t02, t12));
      };
      interval.every = (step2) => {
        step2 = Math.floor(step2);
        return !isFinite(step2) || !(step2 > 0) ? null : !(step2 > 1) ? interval : interval.filter(field2 ? (d) => field2(d) % step2 === 0 : (d) => interval.count(0, d) % step2 === 0);
      };
    }
    return interval;
  }
  var millisecond = timeInterval(() => {
  }, (date3, step2) => {
    date3.setTime(+date3 + step2);
  }, (start, end) => {
    return end - start;
  });
  millisecond.every = (k2) => {
    k2 = Math.floor(k2);
    if (!isFinite(k2) || !(k2 > 0)) return null;
    if (!(k2 > 1)) return millisecond;
    return timeInterval((date3) => {
      date3.setTime(Math.floor(date3 / k2) * k2);
    }, (date3, step2) => {
      date3.setTime(+date3 + step2 * k2);
    }, (start, end) => {
      return (end - start) / k2;
    });
  };
  var milliseconds = millisecond.range;
  var durationSecond = 1e3;
  var durationMinute = durationSecond * 60;
  var durationHour = durationMinute * 60;
  var durationDay = durationHour * 24;
  var durationWeek = durationDay * 7;
  var durationMonth = durationDay * 30;
  var durationYear = durationDay * 365;
  var second = timeInterval((date3) => {
    date3.setTime(date3 - date3.getMilliseconds());
  }, (date3, step2) => {
    date3.setTime(+date3 + step2 * durationSecond);
  }, (start, end) => {
    return (end - start) / durationSecond;
  }, (date3) => {
    return date3.getUTCSeconds();
  });
  var seconds = second.range;
  var timeMinute = timeInterval((date3) => {
    date3.setTime(date3 - date3.getMilliseconds() - date3.getSeconds() * durationSecond);
  }, (date3, step2) => {
    date3.setTime(+date3 + step2 * durationMinute);
  }, (start, end) => {
    return (end - start) / durationMinute;
  }, (date3) => {
    return date3.getMinutes();
  });
  var timeMinutes = timeMinute.range;
  var utcMinute = timeInterval((date3) => {
    date3.setUTCSeconds(0, 0);
  }, (date3, step2) => {
    date3.setTime(+date3 + step2 * durationMinute);
  }, (start, end) => {
    return (end - start) / durationMinute;
  }, (date3) => {
    return date3.getUTCMinutes();
  });
  var utcMinutes = utcMinute.range;
  var timeHour = timeInterval((date3) => {
    date3.setTime(date3 - date3.getMilliseconds() - date3.getSeconds() * durationSecond - date3.getMinutes() * durationMinute);
  }, (date3, step2) => {
    date3.setTime(+date3 + step2 * durationHour);
  }, (start, end) => {
    return (end - start) / durationHour;
  }, (date3) => {
    return date3.getHours();
  });
  var timeHours = timeHour.range;
  var utcHour = timeInterval((date3) => {
    date3.setUTCMinutes(0, 0, 0);
  }, (date3, step2) => {
    date3.setTime(+date3 + step2 * durationHour);
  }, (start, end) => {
    return (end - start) / durationHour;
  }, (date3) => {
    return date3.getUTCHours();
  });
  var utcHours = utcHour.range;
  var timeDay = timeInterval(
    (date3) => date3.setHours(0, 0, 0, 0),
    (date3, step2) => date3.setDate(date3.getDate() + step2),
    (start, end) => (end - start - (end.getTimezoneOffset() - start.getTimezoneOffset()) * durationMinute) / durationDay,
    (date3) => date3.getDate() - 1
  );
  var timeDays = timeDay.range;
  var utcDay = timeInterval((date3) => {
    date3.setUTCHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setUTCDate(date3.getUTCDate() + step2);
  }, (start, end) => {
    return (end - start) / durationDay;
  }, (date3) => {
    return date3.getUTCDate() - 1;
  });
  var utcDays = utcDay.range;
  var unixDay = timeInterval((date3) => {
    date3.setUTCHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setUTCDate(date3.getUTCDate() + step2);
  }, (start, end) => {
    return (end - start) / durationDay;
  }, (date3) => {
    return Math.floor(date3 / durationDay);
  });
  var unixDays = unixDay.range;
  function timeWeekday(i) {
    return timeInterval((date3) => {
      date3.setDate(date3.getDate() - (date3.getDay() + 7 - i) % 7);
      date3.setHours(0, 0, 0, 0);
    }, (date3, step2) => {
      date3.setDate(date3.getDate() + step2 * 7);
    }, (start, end) => {
      return (end - start - (end.getTimezoneOffset() - start.getTimezoneOffset()) * durationMinute) / durationWeek;
    });
  }
  var timeSunday = timeWeekday(0);
  var timeMonday = timeWeekday(1);
  var timeTuesday = timeWeekday(2);
  var timeWednesday = timeWeekday(3);
  var timeThursday = timeWeekday(4);
  var timeFriday = timeWeekday(5);
  var timeSaturday = timeWeekday(6);
  var timeSundays = timeSunday.range;
  var timeMondays = timeMonday.range;
  var timeTuesdays = timeTuesday.range;
  var timeWednesdays = timeWednesday.range;
  var timeThursdays = timeThursday.range;
  var timeFridays = timeFriday.range;
  var timeSaturdays = timeSaturday.range;
  function utcWeekday(i) {
    return timeInterval((date3) => {
      date3.setUTCDate(date3.getUTCDate() - (date3.getUTCDay() + 7 - i) % 7);
      date3.setUTCHours(0, 0, 0, 0);
    }, (date3, step2) => {
      date3.setUTCDate(date3.getUTCDate() + step2 * 7);
    }, (start, end) => {
      return (end - start) / durationWeek;
    });
  }
  var utcSunday = utcWeekday(0);
  var utcMonday = utcWeekday(1);
  var utcTuesday = utcWeekday(2);
  var utcWednesday = utcWeekday(3);
  var utcThursday = utcWeekday(4);
  var utcFriday = utcWeekday(5);
  var utcSaturday = utcWeekday(6);
  var utcSundays = utcSunday.range;
  var utcMondays = utcMonday.range;
  var utcTuesdays = utcTuesday.range;
  var utcWednesdays = utcWednesday.range;
  var utcThursdays = utcThursday.range;
  var utcFridays = utcFriday.range;
  var utcSaturdays = utcSaturday.range;
  var timeMonth = timeInterval((date3) => {
    date3.setDate(1);
    date3.setHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setMonth(date3.getMonth() + step2);
  }, (start, end) => {
    return end.getMonth() - start.getMonth() + (end.getFullYear() - start.getFullYear()) * 12;
  }, (date3) => {
    return date3.getMonth();
  });
  var timeMonths = timeMonth.range;
  var utcMonth = timeInterval((date3) => {
    date3.setUTCDate(1);
    date3.setUTCHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setUTCMonth(date3.getUTCMonth() + step2);
  }, (start, end) => {
    return end.getUTCMonth() - start.getUTCMonth() + (end.getUTCFullYear() - start.getUTCFullYear()) * 12;
  }, (date3) => {
    return date3.getUTCMonth();
  });
  var utcMonths = utcMonth.range;
  var timeYear = timeInterval((date3) => {
    date3.setMonth(0, 1);
    date3.setHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setFullYear(date3.getFullYear() + step2);
  }, (start, end) => {
    return end.getFullYear() - start.getFullYear();
  }, (date3) => {
    return date3.getFullYear();
  });
  timeYear.every = (k2) => {
    return !isFinite(k2 = Math.floor(k2)) || !(k2 > 0) ? null : timeInterval((date3) => {
      date3.setFullYear(Math.floor(date3.getFullYear() / k2) * k2);
      date3.setMonth(0, 1);
      date3.setHours(0, 0, 0, 0);
    }, (date3, step2) => {
      date3.setFullYear(date3.getFullYear() + step2 * k2);
    });
  };
  var timeYears = timeYear.range;
  var utcYear = timeInterval((date3) => {
    date3.setUTCMonth(0, 1);
    date3.setUTCHours(0, 0, 0, 0);
  }, (date3, step2) => {
    date3.setUTCFullYear(date3.getUTCFullYear() + step2);
  }, (start, end) => {
    return end.getUTCFullYear() - start.getUTCFullYear();
  }, (date3) => {
    return date3.getUTCFullYear();
  });
  utcYear.every = (k2) => {
    return !isFinite(k2 = Math.floor(k2)) || !(k2 > 0) ? null : timeInterval((date3) => {
      date3.setUTCFullYear(Math.floor(date3.getUTCFullYear() / k2) * k2);
      date3.setUTCMonth(0, 1);
      date3.setUTCHours(0, 0, 0, 0);
    }, (date3, step2) => {
      date3.setUTCFullYear(date3.getUTCFullYear() + step2 * k2);
    });
  };
  var utcYears = utcYear.range;
  function ticker(year, month, week, day, hour, minute) {
    const tickIntervals2 = [
      [second, 1, durationSecond],
      [second, 5, 5 * durationSecond],
      [second, 15, 15 * durationSecond],
      [second, 30, 30 * durationSecond],
      [minute, 1, durationMinute],
      [minute, 5, 5 * durationMinute],
      [minute, 15, 15 * durationMinute],
      [minute, 30, 30 * durationMinute],
      [hour, 1, durationHour],
      [hour, 3, 3 * durationHour],
      [hour, 6, 6 * durationHour],
      [hour, 12, 12 * durationHour],
      [day, 1, durationDay],
      [day, 2, 2 * durationDay],
      [week, 1, durationWeek],
      [month, 1, durationMonth],
      [month, 3, 3 * durationMonth],
      [year, 1, durationYear]
    ];
    function ticks2(start, stop, count2) {
      const reverse2 = stop < start;
      if (reverse2) [start, stop] = [stop, start];
      const interval = count2 && typeof count2.range === "function" ? count2 : tickInterval(start, stop, count2);
      const ticks3 = interval ? interval.range(start, +stop + 1) : [];
      return reverse2 ? ticks3.reverse() : ticks3;
    }
    function tickInterval(start, stop, count2) {
      const target = Math.abs(stop - start) / count2;
      const i = bisector(([, , step3]) => step3).right(tickIntervals2, target);
      if (i === tickIntervals2.length) return year.every(tickStep(start / durationYear, stop / durationYear, count2));
      if (i === 0) return millisecond.every(Math.max(tickStep(start, stop, count2), 1));
      const [t, step2] = tickIntervals2[target / tickIntervals2[i - 1][2] < tickIntervals2[i][2] / target ? i - 1 : i];
      return t.every(step2);
    }
    return [ticks2, tickInterval];
  }
  var [utcTicks, utcTickInterval] = ticker(utcYear, utcMonth, utcSunday, unixDay, utcHour, utcMinute);
  var [timeTicks, timeTickInterval] = ticker(timeYear, timeMonth, timeSunday, timeDay, timeHour, timeMinute);

  // node_modules/d3-time-format/dist/d3-time-format.mjs
  function localDate(d) {
    if (0 <= d.y && d.y < 100) {
      var date3 = new Date(-1, d.m, d.d, d.H, d.M, d.S, d.L);
      date3.setFullYear(d.y);
      return date3;
    }
    return new Date(d.y, d.m, d.d, d.H, d.M, d.S, d.L);
  }
  function utcDate(d) {
    if (0 <= d.y && d.y < 100) {
      var date3 = new Date(Date.UTC(-1, d.m, d.d, d.H, d.M, d.S, d.L));
      date3.setUTCFullYear(d.y);
      return date3;
    }
    return new Date(Date.UTC(d.y, d.m, d.d, d.H, d.M, d.S, d.L));
  }
  function newDate(y2, m, d) {
    return { y: y2, m, d, H: 0, M: 0, S: 0, L: 0 };
  }
  function formatLocale2(locale3) {
    var locale_dateTime = locale3.dateTime, locale_date = locale3.date, locale_time = locale3.time, locale_periods = locale3.periods, locale_weekdays = locale3.days, locale_shortWeekdays = locale3.shortDays, locale_months = locale3.months, locale_shortMonths = locale3.shortMonths;
    var periodRe = formatRe(locale_periods), periodLookup = formatLookup(locale_periods), weekdayRe = formatRe(locale_weekdays), weekdayLookup = formatLookup(locale_weekdays), shortWeekdayRe = formatRe(locale_shortWeekdays), shortWeekdayLookup = formatLookup(locale_shortWeekdays), monthRe = formatRe(locale_months), monthLookup = formatLookup(locale_months), shortMonthRe = formatRe(locale_shortMonths), shortMonthLookup = formatLookup(locale_shortMonths);
    var formats = {
      "a": formatShortWeekday,
      "A": formatWeekday,
      "b": formatShortMonth,
      "B": formatMonth,
      "c": null,
      "d": formatDayOfMonth,
      "e": formatDayOfMonth,
      "f": formatMicroseconds,
      "g": formatYearISO,
      "G": formatFullYearISO,
      "H": formatHour24,
      "I": formatHour12,
      "j": formatDayOfYear,
      "L": formatMilliseconds,
      "m": formatMonthNumber,
      "M": formatMinutes,
      "p": formatPeriod,
      "q": formatQuarter,
      "Q": formatUnixTimestamp,
      "s": formatUnixTimestampSeconds,
      "S": formatSeconds,
      "u": formatWeekdayNumberMonday,
      "U": formatWeekNumberSunday,
      "V": formatWeekNumberISO,
      "w": formatWeekdayNumberSunday,
      "W": formatWeekNumberMonday,
      "x": null,
      "X": null,
      "y": formatYear,
      "Y": formatFullYear,
      "Z": formatZone,
      "%": formatLiteralPercent
    };
    var utcFormats = {
      "a": formatUTCShortWeekday,
      "A": formatUTCWeekday,
      "b": formatUTCShortMonth,
      "B": formatUTCMonth,
      "c": null,
      "d": formatUTCDayOfMonth,
      "e": formatUTCDayOfMonth,
      "f": formatUTCMicroseconds,
      "g": formatUTCYearISO,
      "G": formatUTCFullYearISO,
      "H": formatUTCHour24,
      "I": formatUTCHour12,
      "j": formatUTCDayOfYear,
      "L": formatUTCMilliseconds,
      "m": formatUTCMonthNumber,
      "M": formatUTCMinutes,
      "p": formatUTCPeriod,
      "q": formatUTCQuarter,
      "Q": formatUnixTimestamp,
      "s": formatUnixTimestampSeconds,
      "S": formatUTCSeconds,
      "u": formatUTCWeekdayNumberMonday,
      "U": formatUTCWeekNumberSunday,
      "V": formatUTCWeekNumberISO,
      "w": formatUTCWeekdayNumberSunday,
      "W": formatUTCWeekNumberMonday,
      "x": null,
      "X": null,
      "y": formatUTCYear,
      "Y": formatUTCFullYear,
      "Z": formatUTCZone,
      "%": formatLiteralPercent
    };
    var parses = {
      "a": parseShortWeekday,
      "A": parseWeekday,
      "b": parseShortMonth,
      "B": parseMonth,
      "c": parseLocaleDateTime,
      "d": parseDayOfMonth,
      "e": parseDayOfMonth,
      "f": parseMicroseconds,
      "g": parseYear,
      "G": parseFullYear,
      "H": parseHour24,
      "I": parseHour24,
      "j": parseDayOfYear,
      "L": parseMilliseconds,
      "m": parseMonthNumber,
      "M": parseMinutes,
      "p": parsePeriod,
      "q": parseQuarter,
      "Q": parseUnixTimestamp,
      "s": parseUnixTimestampSeconds,
      "S": parseSeconds,
      "u": parseWeekdayNumberMonday,
      "U": parseWeekNumberSunday,
      "V": parseWeekNumberISO,
      "w": parseWeekdayNumberSunday,
      "W": parseWeekNumberMonday,
      "x": parseLocaleDate,
      "X": parseLocaleTime,
      "y": parseYear,
      "Y": parseFullYear,
      "Z": parseZone,
      "%": parseLiteralPercent
    };
    formats.x = newFormat(locale_date, formats);
    formats.X = newFormat(locale_time, formats);
    formats.c = newFormat(locale_dateTime, formats);
    utcFormats.x = newFormat(locale_date, utcFormats);
    utcFormats.X = newFormat(locale_time, utcFormats);
    utcFormats.c = newFormat(locale_dateTime, utcFormats);
    function newFormat(specifier, formats2) {
      return function(date3) {
        var string3 = [], i = -1, j = 0, n = specifier.length, c3, pad3, format3;
        if (!(date3 instanceof Date)) date3 = /* @__PURE__ */ new Date(+date3);
        while (++i < n) {
          if (specifier.charCodeAt(i) === 37) {
            string3.push(specifier.slice(j, i));
            if ((pad3 = pads[c3 = specifier.charAt(++i)]) != null) c3 = specifier.charAt(++i);
            else pad3 = c3 === "e" ? " " : "0";
            if (format3 = formats2[c3]) c3 = format3(date3, pad3);
            string3.push(c3);
            j = i + 1;
          }
        }
        string3.push(specifier.slice(j, i));
        return string3.join("");
      };
    }
    function newParse(specifier, Z) {
      return function(string3) {
        var d = newDate(1900, void 0, 1), i = parseSpecifier(d, specifier, string3 += "", 0), week, day;
        if (i != string3.length) return null;
        if ("Q" in d) return new Date(d.Q);
        if ("s" in d) return new Date(d.s * 1e3 + ("L" in d ? d.L : 0));
        if (Z && !("Z" in d)) d.Z = 0;
        if ("p" in d) d.H = d.H % 12 + d.p * 12;
        if (d.m === void 0) d.m = "q" in d ? d.q : 0;
        if ("V" in d) {
          if (d.V < 1 || d.V > 53) return null;
          if (!("w" in d)) d.w = 1;
          if ("Z" in d) {
            week = utcDate(newDate(d.y, 0, 1)), day = week.getUTCDay();
            week = day > 4 || day === 0 ? utcMonday.ceil(week) : utcMonday(week);
            week = utcDay.offset(week, (d.V - 1) * 7);
            d.y = week.getUTCFullYear();
            d.m = week.getUTCMonth();
            d.d = week.getUTCDate() + (d.w + 6) % 7;
          } else {
            week = localDate(newDate(d.y, 0, 1)), day = week.getDay();
            week = day > 4 || day === 0 ? timeMonday.ceil(week) : timeMonday(week);
            week = timeDay.offset(week, (d.V - 1) * 7);
            d.y = week.getFullYear();
            d.m = week.getMonth();
            d.d = week.getDate() + (d.w + 6) % 7;
          }
        } else if ("W" in d || "U" in d) {
          if (!("w" in d)) d.w = "u" in d ? d.u % 7 : "W" in d ? 1 : 0;
          day = "Z" in d ? utcDate(newDate(d.y, 0, 1)).getUTCDay() : localDate(newDate(d.y, 0, 1)).getDay();
          d.m = 0;
          d.d = "W" in d ? (d.w + 6) % 7 + d.W * 7 - (day + 5) % 7 : d.w + d.U * 7 - (day + 6) % 7;
        }
        if ("Z" in d) {
          d.H += d.Z / 100 | 0;
          d.M += d.Z % 100;
          return utcDate(d);
        }
        return localDate(d);
      };
    }
    function parseSpecifier(d, specifier, string3, j) {
      var i = 0, n = specifier.length, m = string3.length, c3, parse2;
      while (i < n) {
        if (j >= m) return -1;
        c3 = specifier.charCodeAt(i++);
        if (c3 === 37) {
          c3 = specifier.charAt(i++);
          parse2 = parses[c3 in pads ? specifier.charAt(i++) : c3];
          if (!parse2 || (j = parse2(d, string3, j)) < 0) return -1;
        } else if (c3 != string3.charCodeAt(j++)) {
          return -1;
        }
      }
      return j;
    }
    function parsePeriod(d, string3, i) {
      var n = periodRe.exec(string3.slice(i));
      return n ? (d.p = periodLookup.get(n[0].toLowerCase()), i + n[0].length) : -1;
    }
    function parseShortWeekday(d, string3, i) {
      var n = shortWeekdayRe.exec(string3.slice(i));
      return n ? (d.w = shortWeekdayLookup.get(n[0].toLowerCase()), i + n[0].length) : -1;
    }
    function parseWeekday(d, string3, i) {
      var n = weekdayRe.exec(string3.slice(i));
      return n ? (d.w = weekdayLookup.get(n[0].toLowerCase()), i + n[0].length) : -1;
    }
    function parseShortMonth(d, string3, i) {
      var n = shortMonthRe.exec(string3.slice(i));
      return n ? (d.m = shortMonthLookup.get(n[0].toLowerCase()), i + n[0].length) : -1;
    }
    function parseMonth(d, string3, i) {
      var n = monthRe.exec(string3.slice(i));
      return n ? (d.m = monthLookup.get(n[0].toLowerCase()), i + n[0].length) : -1;
    }
    function parseLocaleDateTime(d, string3, i) {
      return parseSpecifier(d, locale_dateTime, string3, i);
    }
    function parseLocaleDate(d, string3, i) {
      return parseSpecifier(d, locale_date, string3, i);
    }
    function parseLocaleTime(d, string3, i) {
      return parseSpecifier(d, locale_time, string3, i);
    }
    function formatShortWeekday(d) {
      return locale_shortWeekdays[d.getDay()];
    }
    function formatWeekday(d) {
      return locale_weekdays[d.getDay()];
    }
    function formatShortMonth(d) {
      return locale_shortMonths[d.getMonth()];
    }
    function formatMonth(d) {
      return locale_months[d.getMonth()];
    }
    function formatPeriod(d) {
      return locale_periods[+(d.getHours() >= 12)];
    }
    function formatQuarter(d) {
      return 1 + ~~(d.getMonth() / 3);
    }
    function formatUTCShortWeekday(d) {
      return locale_shortWeekdays[d.getUTCDay()];
    }
    function formatUTCWeekday(d) {
      return locale_weekdays[d.getUTCDay()];
    }
    function formatUTCShortMonth(d) {
      return locale_shortMonths[d.getUTCMonth()];
    }
    function formatUTCMonth(d) {
      return locale_months[d.getUTCMonth()];
    }
    function formatUTCPeriod(d) {
      return locale_periods[+(d.getUTCHours() >= 12)];
    }
    function formatUTCQuarter(d) {
      return 1 + ~~(d.getUTCMonth() / 3);
    }
    return {
      format: function(specifier) {
        var f = newFormat(specifier += "", formats);
        f.toString = function() {
          return specifier;
        };
        return f;
      },
      parse: function(specifier) {
        var p = newParse(specifier += "", false);
        p.toString = function() {
          return specifier;
        };
        return p;
      },
      utcFormat: function(specifier) {
        var f = newFormat(specifier += "", utcFormats);
        f.toString = function() {
          return specifier;
        };
        return f;
      },
      utcParse: function(specifier) {
        var p = newParse(specifier += "", true);
        p.toString = function() {
          return specifier;
        };
        return p;
      }
    };
  }
  var pads = { "-": "", "_": " ", "0": "0" };
  var numberRe = /^\s*\d+/;
  var percentRe = /^%/;
  var requoteRe = /[\\^$*+?|[\]().{}]/g;
  function pad(value2, fill2, width) {
    var sign3 = value2 < 0 ? "-" : "", string3 = (sign3 ? -value2 : value2) + "", length2 = string3.length;
    return sign3 + (length2 < width ? new Array(width - length2 + 1).join(fill2) + string3 : string3);
  }
  function requote(s2) {
    return s2.replace(requoteRe, "\\$&");
  }
  function formatRe(names) {
    return new RegExp("^(?:" + names.map(requote).join("|") + ")", "i");
  }
  function formatLookup(names) {
    return new Map(names.map((name, i) => [name.toLowerCase(), i]));
  }
  function parseWeekdayNumberSunday(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 1));
    return n ? (d.w = +n[0], i + n[0].length) : -1;
  }
  function parseWeekdayNumberMonday(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 1));
    return n ? (d.u = +n[0], i + n[0].length) : -1;
  }
  function parseWeekNumberSunday(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.U = +n[0], i + n[0].length) : -1;
  }
  function parseWeekNumberISO(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.V = +n[0], i + n[0].length) : -1;
  }
  function parseWeekNumberMonday(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.W = +n[0], i + n[0].length) : -1;
  }
  function parseFullYear(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 4));
    return n ? (d.y = +n[0], i + n[0].length) : -1;
  }
  function parseYear(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.y = +n[0] + (+n[0] > 68 ? 1900 : 2e3), i + n[0].length) : -1;
  }
  function parseZone(d, string3, i) {
    var n = /^(Z)|([+-]\d\d)(?::?(\d\d))?/.exec(string3.slice(i, i + 6));
    return n ? (d.Z = n[1] ? 0 : -(n[2] + (n[3] || "00")), i + n[0].length) : -1;
  }
  function parseQuarter(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 1));
    return n ? (d.q = n[0] * 3 - 3, i + n[0].length) : -1;
  }
  function parseMonthNumber(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.m = n[0] - 1, i + n[0].length) : -1;
  }
  function parseDayOfMonth(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.d = +n[0], i + n[0].length) : -1;
  }
  function parseDayOfYear(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 3));
    return n ? (d.m = 0, d.d = +n[0], i + n[0].length) : -1;
  }
  function parseHour24(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.H = +n[0], i + n[0].length) : -1;
  }
  function parseMinutes(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.M = +n[0], i + n[0].length) : -1;
  }
  function parseSeconds(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 2));
    return n ? (d.S = +n[0], i + n[0].length) : -1;
  }
  function parseMilliseconds(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 3));
    return n ? (d.L = +n[0], i + n[0].length) : -1;
  }
  function parseMicroseconds(d, string3, i) {
    var n = numberRe.exec(string3.slice(i, i + 6));
    return n ? (d.L = Math.floor(n[0] / 1e3), i + n[0].length) : -1;
  }
  function parseLiteralPercent(d, string3, i) {
    var n = percentRe.exec(string3.slice(i, i + 1));
    return n ? i + n[0].length : -1;
  }
  function parseUnixTimestamp(d, string3, i) {
    var n = numberRe.exec(string3.slice(i));
    return n ? (d.Q = +n[0], i + n[0].length) : -1;
  }
  function parseUnixTimestampSeconds(d, string3, i) {
    var n = numberRe.exec(string3.slice(i));
    return n ? (d.s = +n[0], i + n[0].length) : -1;
  }
  function formatDayOfMonth(d, p) {
    return pad(d.getDate(), p, 2);
  }
  function formatHour24(d, p) {
    return pad(d.getHours(), p, 2);
  }
  function formatHour12(d, p) {
    return pad(d.getHours() % 12 || 12, p, 2);
  }
  function formatDayOfYear(d, p) {
    return pad(1 + timeDay.count(timeYear(d), d), p, 3);
  }
  function formatMilliseconds(d, p) {
    return pad(d.getMilliseconds(), p, 3);
  }
  function formatMicroseconds(d, p) {
    return formatMilliseconds(d, p) + "000";
  }
  function formatMonthNumber(d, p) {
    return pad(d.getMonth() + 1, p, 2);
  }
  function formatMinutes(d, p) {
    return pad(d.getMinutes(), p, 2);
  }
  function formatSeconds(d, p) {
    return pad(d.getSeconds(), p, 2);
  }
  function formatWeekdayNumberMonday(d) {
    var day = d.getDay();
    return day === 0 ? 7 : day;
  }
  function formatWeekNumberSunday(d, p) {
    return pad(timeSunday.count(timeYear(d) - 1, d), p, 2);
  }
  function dISO(d) {
    var day = d.getDay();
    return day >= 4 || day === 0 ? timeThursday(d) : timeThursday.ceil(d);
  }
  function formatWeekNumberISO(d, p) {
    d = dISO(d);
    return pad(timeThursday.count(timeYear(d), d) + (timeYear(d).getDay() === 4), p, 2);
  }
  function formatWeekdayNumberSunday(d) {
    return d.getDay();
  }
  function formatWeekNumberMonday(d, p) {
    return pad(timeMonday.count(timeYear(d) - 1, d), p, 2);
  }
  function formatYear(d, p) {
    return pad(d.getFullYear() % 100, p, 2);
  }
  function formatYearISO(d, p) {
    d = dISO(d);
    return pad(d.getFullYear() % 100, p, 2);
  }
  function formatFullYear(d, p) {
    return pad(d.getFullYear() % 1e4, p, 4);
  }
  function formatFullYearISO(d, p) {
    var day = d.getDay();
    d = day >= 4 || day === 0 ? timeThursday(d) : timeThursday.ceil(d);
    return pad(d.getFullYear() % 1e4, p, 4);
  }
  function formatZone(d) {
    var z = d.getTimezoneOffset();
    return (z > 0 ? "-" : (z *= -1, "+")) + pad(z / 60 | 0, "0", 2) + pad(z % 60, "0", 2);
  }
  function formatUTCDayOfMonth(d, p) {
    return pad(d.getUTCDate(), p, 2);
  }
  function formatUTCHour24(d, p) {
    return pad(d.getUTCHours(), p, 2);
  }
  function formatUTCHour12(d, p) {
    return pad(d.getUTCHours() % 12 || 12, p, 2);
  }
  function formatUTCDayOfYear(d, p) {
    return pad(1 + utcDay.count(utcYear(d), d), p, 3);
  }
  function formatUTCMilliseconds(d, p) {
    return pad(d.getUTCMilliseconds(), p, 3);
  }
  function formatUTCMicroseconds(d, p) {
    return formatUTCMilliseconds(d, p) + "000";
  }
  function formatUTCMonthNumber(d, p) {
    return pad(d.getUTCMonth() + 1, p, 2);
  }
  function formatUTCMinutes(d, p) {
    return pad(d.getUTCMinutes(), p, 2);
  }
  function formatUTCSeconds(d, p) {
    return pad(d.getUTCSeconds(), p, 2);
  }
  function formatUTCWeekdayNumberMonday(d) {
    var dow = d.getUTCDay();
    return dow === 0 ? 7 : dow;
  }
  function formatUTCWeekNumberSunday(d, p) {
    return pad(utcSunday.count(utcYear(d) - 1, d), p, 2);
  }
  function UTCdISO(d) {
    var day = d.getUTCDay();
    return day >= 4 || day === 0 ? utcThursday(d) : utcThursday.ceil(d);
  }
  function formatUTCWeekNumberISO(d, p) {
    d = UTCdISO(d);
    return pad(utcThursday.count(utcYear(d), d) + (utcYear(d).getUTCDay() === 4), p, 2);
  }
  function formatUTCWeekdayNumberSunday(d) {
    return d.getUTCDay();
  }
  function formatUTCWeekNumberMonday(d, p) {
    return pad(utcMonday.count(utcYear(d) - 1, d), p, 2);
  }
  function formatUTCYear(d, p) {
    return pad(d.getUTCFullYear() % 100, p, 2);
  }
  function formatUTCYearISO(d, p) {
    d = UTCdISO(d);
    return pad(d.getUTCFullYear() % 100, p, 2);
  }
  function formatUTCFullYear(d, p) {
    return pad(d.getUTCFullYear() % 1e4, p, 4);
  }
  function formatUTCFullYearISO(d, p) {
    var day = d.getUTCDay();
    d = day >= 4 || day === 0 ? utcThursday(d) : utcThursday.ceil(d);
    return pad(d.getUTCFullYear() % 1e4, p, 4);
  }
  function formatUTCZone() {
    return "+0000";
  }
  function formatLiteralPercent() {
    return "%";
  }
  function formatUnixTimestamp(d) {
    return +d;
  }
  function formatUnixTimestampSeconds(d) {
    return Math.floor(+d / 1e3);
  }
  var locale2;
  var timeFormat;
  var timeParse;
  var utcFormat;
  var utcParse;
  defaultLocale2({
    dateTime: "%x, %X",
    date: "%-m/%-d/%Y",
    time: "%-I:%M:%S %p",
    periods: ["AM", "PM"],
    days: ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"],
    shortDays: ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"],
    months: ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"],
    shortMonths: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
  });
  function defaultLocale2(definition) {
    locale2 = formatLocale2(definition);
    timeFormat = locale2.format;
    timeParse = locale2.parse;
    utcFormat = locale2.utcFormat;
    utcParse = locale2.utcParse;
    return locale2;
  }
  var isoSpecifier = "%Y-%m-%dT%H:%M:%S.%LZ";
  function formatIsoNative(date3) {
    return date3.toISOString();
  }
  var formatIso = Date.prototype.toISOString ? formatIsoNative : utcFormat(isoSpecifier);
  function parseIsoNative(string3) {
    var date3 = new Date(string3);
    return isNaN(date3) ? null : date3;
  }
  var parseIso = +/* @__PURE__ */ new Date("2000-01-01T00:00:00.000Z") ? parseIsoNative : utcParse(isoSpecifier);

  // node_modules/d3-scale/dist/d3-scale.mjs
  function initRange(domain, range3) {
    switch (arguments.length) {
      case 0:
        break;
      case 1:
        this.range(domain);
        break;
      default:
        this.range(range3).domain(domain);
        break;
    }
    return this;
  }
  function initInterpolator(domain, interpolator) {
    switch (arguments.length) {
      case 0:
        break;
      case 1: {
        if (typeof domain === "function") this.interpolator(domain);
        else this.range(domain);
        break;
      }
      default: {
        this.domain(domain);
        if (typeof interpolator === "function") this.interpolator(interpolator);
        else this.range(interpolator);
        break;
      }
    }
    return this;
  }
  var implicit = /* @__PURE__ */ Symbol("implicit");
  function ordinal() {
    var index2 = new InternMap(), domain = [], range3 = [], unknown = implicit;
    function scale(d) {
      let i = index2.get(d);
      if (i === void 0) {
        if (unknown !== implicit) return unknown;
        index2.set(d, i = domain.push(d) - 1);
      }
      return range3[i % range3.length];
    }
    scale.domain = function(_) {
      if (!arguments.length) return domain.slice();
      domain = [], index2 = new InternMap();
      for (const value2 of _) {
        if (index2.has(value2)) continue;
        index2.set(value2, domain.push(value2) - 1);
      }
      return scale;
    };
    scale.range = function(_) {
      return arguments.length ? (range3 = Array.from(_), scale) : range3.slice();
    };
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    scale.copy = function() {
      return ordinal(domain, range3).unknown(unknown);
    };
    initRange.apply(scale, arguments);
    return scale;
  }
  function band() {
    var scale = ordinal().unknown(void 0), domain = scale.domain, ordinalRange2 = scale.range, r0 = 0, r1 = 1, step2, bandwidth, round2 = false, paddingInner = 0, paddingOuter = 0, align = 0.5;
    delete scale.unknown;
    function rescale() {
      var n = domain().length, reverse2 = r1 < r0, start = reverse2 ? r1 : r0, stop = reverse2 ? r0 : r1;
      step2 = (stop - start) / Math.max(1, n - paddingInner + paddingOuter * 2);
      if (round2) step2 = Math.floor(step2);
      start += (stop - start - step2 * (n - paddingInner)) * align;
      bandwidth = step2 * (1 - paddingInner);
      if (round2) start = Math.round(start), bandwidth = Math.round(bandwidth);
      var values2 = range(n).map(function(i) {
        return start + step2 * i;
      });
      return ordinalRange2(reverse2 ? values2.reverse() : values2);
    }
    scale.domain = function(_) {
      return arguments.length ? (domain(_), rescale()) : domain();
    };
    scale.range = function(_) {
      return arguments.length ? ([r0, r1] = _, r0 = +r0, r1 = +r1, rescale()) : [r0, r1];
    };
    scale.rangeRound = function(_) {
      return [r0, r1] = _, r0 = +r0, r1 = +r1, round2 = true, rescale();
    };
    scale.bandwidth = function() {
      return bandwidth;
    };
    scale.step = function() {
      return step2;
    };
    scale.round = function(_) {
      return arguments.length ? (round2 = !!_, rescale()) : round2;
    };
    scale.padding = function(_) {
      return arguments.length ? (paddingInner = Math.min(1, paddingOuter = +_), rescale()) : paddingInner;
    };
    scale.paddingInner = function(_) {
      return arguments.length ? (paddingInner = Math.min(1, _), rescale()) : paddingInner;
    };
    scale.paddingOuter = function(_) {
      return arguments.length ? (paddingOuter = +_, rescale()) : paddingOuter;
    };
    scale.align = function(_) {
      return arguments.length ? (align = Math.max(0, Math.min(1, _)), rescale()) : align;
    };
    scale.copy = function() {
      return band(domain(), [r0, r1]).round(round2).paddingInner(paddingInner).paddingOuter(paddingOuter).align(align);
    };
    return initRange.apply(rescale(), arguments);
  }
  function pointish(scale) {
    var copy3 = scale.copy;
    scale.padding = scale.paddingOuter;
    delete scale.paddingInner;
    delete scale.paddingOuter;
    scale.copy = function() {
      return pointish(copy3());
    };
    return scale;
  }
  function point() {
    return pointish(band.apply(null, arguments).paddingInner(1));
  }
  function constants(x2) {
    return function() {
      return x2;
    };
  }
  function number$1(x2) {
    return +x2;
  }
  var unit = [0, 1];
  function identity$12(x2) {
    return x2;
  }
  function normalize(a2, b) {
    return (b -= a2 = +a2) ? function(x2) {
      return (x2 - a2) / b;
    } : constants(isNaN(b) ? NaN : 0.5);
  }
  function clamper(a2, b) {
    var t;
    if (a2 > b) t = a2, a2 = b, b = t;
    return function(x2) {
      return Math.max(a2, Math.min(b, x2));
    };
  }
  function bimap(domain, range3, interpolate) {
    var d0 = domain[0], d1 = domain[1], r0 = range3[0], r1 = range3[1];
    if (d1 < d0) d0 = normalize(d1, d0), r0 = interpolate(r1, r0);
    else d0 = normalize(d0, d1), r0 = interpolate(r0, r1);
    return function(x2) {
      return r0(d0(x2));
    };
  }
  function polymap(domain, range3, interpolate) {
    var j = Math.min(domain.length, range3.length) - 1, d = new Array(j), r = new Array(j), i = -1;
    if (domain[j] < domain[0]) {
      domain = domain.slice().reverse();
      range3 = range3.slice().reverse();
    }
    while (++i < j) {
      d[i] = normalize(domain[i], domain[i + 1]);
      r[i] = interpolate(range3[i], range3[i + 1]);
    }
    return function(x2) {
      var i2 = bisectRight(domain, x2, 1, j) - 1;
      return r[i2](d[i2](x2));
    };
  }
  function copy$1(source, target) {
    return target.domain(source.domain()).range(source.range()).interpolate(source.interpolate()).clamp(source.clamp()).unknown(source.unknown());
  }
  function transformer$2() {
    var domain = unit, range3 = unit, interpolate$1 = value, transform2, untransform, unknown, clamp = identity$12, piecewise2, output, input;
    function rescale() {
      var n = Math.min(domain.length, range3.length);
      if (clamp !== identity$12) clamp = clamper(domain[0], domain[n - 1]);
      piecewise2 = n > 2 ? polymap : bimap;
      output = input = null;
      return scale;
    }
    function scale(x2) {
      return x2 == null || isNaN(x2 = +x2) ? unknown : (output || (output = piecewise2(domain.map(transform2), range3, interpolate$1)))(transform2(clamp(x2)));
    }
    scale.invert = function(y2) {
      return clamp(untransform((input || (input = piecewise2(range3, domain.map(transform2), number3)))(y2)));
    };
    scale.domain = function(_) {
      return arguments.length ? (domain = Array.from(_, number$1), rescale()) : domain.slice();
    };
    scale.range = function(_) {
      return arguments.length ? (range3 = Array.from(_), rescale()) : range3.slice();
    };
    scale.rangeRound = function(_) {
      return range3 = Array.from(_), interpolate$1 = round, rescale();
    };
    scale.clamp = function(_) {
      return arguments.length ? (clamp = _ ? true : identity$12, rescale()) : clamp !== identity$12;
    };
    scale.interpolate = function(_) {
      return arguments.length ? (interpolate$1 = _, rescale()) : interpolate$1;
    };
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    return function(t, u) {
      transform2 = t, untransform = u;
      return rescale();
    };
  }
  function continuous() {
    return transformer$2()(identity$12, identity$12);
  }
  function tickFormat(start, stop, count2, specifier) {
    var step2 = tickStep(start, stop, count2), precision;
    specifier = formatSpecifier(specifier == null ? ",f" : specifier);
    switch (specifier.type) {
      case "s": {
        var value2 = Math.max(Math.abs(start), Math.abs(stop));
        if (specifier.precision == null && !isNaN(precision = precisionPrefix(step2, value2))) specifier.precision = precision;
        return formatPrefix(specifier, value2);
      }
      case "":
      case "e":
      case "g":
      case "p":
      case "r": {
        if (specifier.precision == null && !isNaN(precision = precisionRound(step2, Math.max(Math.abs(start), Math.abs(stop))))) specifier.precision = precision - (specifier.type === "e");
        break;
      }
      case "f":
      case "%": {
        if (specifier.precision == null && !isNaN(precision = precisionFixed(step2))) specifier.precision = precision - (specifier.type === "%") * 2;
        break;
      }
    }
    return format(specifier);
  }
  function linearish(scale) {
    var domain = scale.domain;
    scale.ticks = function(count2) {
      var d = domain();
      return ticks(d[0], d[d.length - 1], count2 == null ? 10 : count2);
    };
    scale.tickFormat = function(count2, specifier) {
      var d = domain();
      return tickFormat(d[0], d[d.length - 1], count2 == null ? 10 : count2, specifier);
    };
    scale.nice = function(count2) {
      if (count2 == null) count2 = 10;
      var d = domain();
      var i0 = 0;
      var i1 = d.length - 1;
      var start = d[i0];
      var stop = d[i1];
      var prestep;
      var step2;
      var maxIter = 10;
      if (stop < start) {
        step2 = start, start = stop, stop = step2;
        step2 = i0, i0 = i1, i1 = step2;
      }
      while (maxIter-- > 0) {
        step2 = tickIncrement(start, stop, count2);
        if (step2 === prestep) {
          d[i0] = start;
          d[i1] = stop;
          return domain(d);
        } else if (step2 > 0) {
          start = Math.floor(start / step2) * step2;
          stop = Math.ceil(stop / step2) * step2;
        } else if (step2 < 0) {
          start = Math.ceil(start * step2) / step2;
          stop = Math.floor(stop * step2) / step2;
        } else {
          break;
        }
        prestep = step2;
      }
      return scale;
    };
    return scale;
  }
  function linear2() {
    var scale = continuous();
    scale.copy = function() {
      return copy$1(scale, linear2());
    };
    initRange.apply(scale, arguments);
    return linearish(scale);
  }
  function identity5(domain) {
    var unknown;
    function scale(x2) {
      return x2 == null || isNaN(x2 = +x2) ? unknown : x2;
    }
    scale.invert = scale;
    scale.domain = scale.range = function(_) {
      return arguments.length ? (domain = Array.from(_, number$1), scale) : domain.slice();
    };
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    scale.copy = function() {
      return identity5(domain).unknown(unknown);
    };
    domain = arguments.length ? Array.from(domain, number$1) : [0, 1];
    return linearish(scale);
  }
  function nice(domain, interval) {
    domain = domain.slice();
    var i0 = 0, i1 = domain.length - 1, x02 = domain[i0], x12 = domain[i1], t;
    if (x12 < x02) {
      t = i0, i0 = i1, i1 = t;
      t = x02, x02 = x12, x12 = t;
    }
    domain[i0] = interval.floor(x02);
    domain[i1] = interval.ceil(x12);
    return domain;
  }
  function transformLog(x2) {
    return Math.log(x2);
  }
  function transformExp(x2) {
    return Math.exp(x2);
  }
  function transformLogn(x2) {
    return -Math.log(-x2);
  }
  function transformExpn(x2) {
    return -Math.exp(-x2);
  }
  function pow10(x2) {
    return isFinite(x2) ? +("1e" + x2) : x2 < 0 ? 0 : x2;
  }
  function powp(base) {
    return base === 10 ? pow10 : base === Math.E ? Math.exp : (x2) => Math.pow(base, x2);
  }
  function logp(base) {
    return base === Math.E ? Math.log : base === 10 && Math.log10 || base === 2 && Math.log2 || (base = Math.log(base), (x2) => Math.log(x2) / base);
  }
  function reflect(f) {
    return (x2, k2) => -f(-x2, k2);
  }
  function loggish(transform2) {
    const scale = transform2(transformLog, transformExp);
    const domain = scale.domain;
    let base = 10;
    let logs;
    let pows;
    function rescale() {
      logs = logp(base), pows = powp(base);
      if (domain()[0] < 0) {
        logs = reflect(logs), pows = reflect(pows);
        transform2(transformLogn, transformExpn);
      } else {
        transform2(transformLog, transformExp);
      }
      return scale;
    }
    scale.base = function(_) {
      return arguments.length ? (base = +_, rescale()) : base;
    };
    scale.domain = function(_) {
      return arguments.length ? (domain(_), rescale()) : domain();
    };
    scale.ticks = (count2) => {
      const d = domain();
      let u = d[0];
      let v = d[d.length - 1];
      const r = v < u;
      if (r) [u, v] = [v, u];
      let i = logs(u);
      let j = logs(v);
      let k2;
      let t;
      const n = count2 == null ? 10 : +count2;
      let z = [];
      if (!(base % 1) && j - i < n) {
        i = Math.floor(i), j = Math.ceil(j);
        if (u > 0) for (; i <= j; ++i) {
          for (k2 = 1; k2 < base; ++k2) {
            t = i < 0 ? k2 / pows(-i) : k2 * pows(i);
            if (t < u) continue;
            if (t > v) break;
            z.push(t);
          }
        }
        else for (; i <= j; ++i) {
          for (k2 = base - 1; k2 >= 1; --k2) {
            t = i > 0 ? k2 / pows(-i) : k2 * pows(i);
            if (t < u) continue;
            if (t > v) break;
            z.push(t);
          }
        }
        if (z.length * 2 < n) z = ticks(u, v, n);
      } else {
        z = ticks(i, j, Math.min(j - i, n)).map(pows);
      }
      return r ? z.reverse() : z;
    };
    scale.tickFormat = (count2, specifier) => {
      if (count2 == null) count2 = 10;
      if (specifier == null) specifier = base === 10 ? "s" : ",";
      if (typeof specifier !== "function") {
        if (!(base % 1) && (specifier = formatSpecifier(specifier)).precision == null) specifier.trim = true;
        specifier = format(specifier);
      }
      if (count2 === Infinity) return specifier;
      const k2 = Math.max(1, base * count2 / scale.ticks().length);
      return (d) => {
        let i = d / pows(Math.round(logs(d)));
        if (i * base < base - 0.5) i *= base;
        return i <= k2 ? specifier(d) : "";
      };
    };
    scale.nice = () => {
      return domain(nice(domain(), {
        floor: (x2) => pows(Math.floor(logs(x2))),
        ceil: (x2) => pows(Math.ceil(logs(x2)))
      }));
    };
    return scale;
  }
  function log2() {
    const scale = loggish(transformer$2()).domain([1, 10]);
    scale.copy = () => copy$1(scale, log2()).base(scale.base());
    initRange.apply(scale, arguments);
    return scale;
  }
  function transformSymlog(c3) {
    return function(x2) {
      return Math.sign(x2) * Math.log1p(Math.abs(x2 / c3));
    };
  }
  function transformSymexp(c3) {
    return function(x2) {
      return Math.sign(x2) * Math.expm1(Math.abs(x2)) * c3;
    };
  }
  function symlogish(transform2) {
    var c3 = 1, scale = transform2(transformSymlog(c3), transformSymexp(c3));
    scale.constant = function(_) {
      return arguments.length ? transform2(transformSymlog(c3 = +_), transformSymexp(c3)) : c3;
    };
    return linearish(scale);
  }
  function symlog() {
    var scale = symlogish(transformer$2());
    scale.copy = function() {
      return copy$1(scale, symlog()).constant(scale.constant());
    };
    return initRange.apply(scale, arguments);
  }
  function transformPow(exponent2) {
    return function(x2) {
      return x2 < 0 ? -Math.pow(-x2, exponent2) : Math.pow(x2, exponent2);
    };
  }
  function transformSqrt(x2) {
    return x2 < 0 ? -Math.sqrt(-x2) : Math.sqrt(x2);
  }
  function transformSquare(x2) {
    return x2 < 0 ? -x2 * x2 : x2 * x2;
  }
  function powish(transform2) {
    var scale = transform2(identity$12, identity$12), exponent2 = 1;
    function rescale() {
      return exponent2 === 1 ? transform2(identity$12, identity$12) : exponent2 === 0.5 ? transform2(transformSqrt, transformSquare) : transform2(transformPow(exponent2), transformPow(1 / exponent2));
    }
    scale.exponent = function(_) {
      return arguments.length ? (exponent2 = +_, rescale()) : exponent2;
    };
    return linearish(scale);
  }
  function pow2() {
    var scale = powish(transformer$2());
    scale.copy = function() {
      return copy$1(scale, pow2()).exponent(scale.exponent());
    };
    initRange.apply(scale, arguments);
    return scale;
  }
  function quantile2() {
    var domain = [], range3 = [], thresholds = [], unknown;
    function rescale() {
      var i = 0, n = Math.max(1, range3.length);
      thresholds = new Array(n - 1);
      while (++i < n) thresholds[i - 1] = quantileSorted(domain, i / n);
      return scale;
    }
    function scale(x2) {
      return x2 == null || isNaN(x2 = +x2) ? unknown : range3[bisectRight(thresholds, x2)];
    }
    scale.invertExtent = function(y2) {
      var i = range3.indexOf(y2);
      return i < 0 ? [NaN, NaN] : [
        i > 0 ? thresholds[i - 1] : domain[0],
        i < thresholds.length ? thresholds[i] : domain[domain.length - 1]
      ];
    };
    scale.domain = function(_) {
      if (!arguments.length) return domain.slice();
      domain = [];
      for (let d of _) if (d != null && !isNaN(d = +d)) domain.push(d);
      domain.sort(ascending);
      return rescale();
    };
    scale.range = function(_) {
      return arguments.length ? (range3 = Array.from(_), rescale()) : range3.slice();
    };
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    scale.quantiles = function() {
      return thresholds.slice();
    };
    scale.copy = function() {
      return quantile2().domain(domain).range(range3).unknown(unknown);
    };
    return initRange.apply(scale, arguments);
  }
  function threshold() {
    var domain = [0.5], range3 = [0, 1], unknown, n = 1;
    function scale(x2) {
      return x2 != null && x2 <= x2 ? range3[bisectRight(domain, x2, 0, n)] : unknown;
    }
    scale.domain = function(_) {
      return arguments.length ? (domain = Array.from(_), n = Math.min(domain.length, range3.length - 1), scale) : domain.slice();
    };
    scale.range = function(_) {
      return arguments.length ? (range3 = Array.from(_), n = Math.min(domain.length, range3.length - 1), scale) : range3.slice();
    };
    scale.invertExtent = function(y2) {
      var i = range3.indexOf(y2);
      return [domain[i - 1], domain[i]];
    };
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    scale.copy = function() {
      return threshold().domain(domain).range(range3).unknown(unknown);
    };
    return initRange.apply(scale, arguments);
  }
  function date2(t) {
    return new Date(t);
  }
  function number4(t) {
    return t instanceof Date ? +t : Math.round(t);
  }
  function calendar(ticks2, tickInterval, year, month, week, day, hour, minute, second3, format3) {
    var scale = continuous(), invert = scale.invert, domain = scale.domain;
    var formatMillisecond = format3(".%L"), formatSecond = format3(":%S"), formatMinute = format3("%I:%M"), formatHour = format3("%I %p"), formatDay = format3("%a %d"), formatWeek = format3("%b %d"), formatMonth = format3("%B"), formatYear3 = format3("%Y");
    function tickFormat2(date3) {
      return (second3(date3) < date3 ? formatMillisecond : minute(date3) < date3 ? formatSecond : hour(date3) < date3 ? formatMinute : day(date3) < date3 ? formatHour : month(date3) < date3 ? week(date3) < date3 ? formatDay : formatWeek : year(date3) < date3 ? formatMonth : formatYear3)(date3);
    }
    scale.invert = function(y2) {
      return new Date(Math.round(invert(y2)));
    };
    scale.domain = function(_) {
      return arguments.length ? domain(Array.from(_, number4)) : domain().map(date2);
    };
    scale.ticks = function(interval) {
      var d = domain();
      return ticks2(d[0], d[d.length - 1], interval == null ? 10 : interval);
    };
    scale.tickFormat = function(count2, specifier) {
      return specifier == null ? tickFormat2 : format3(specifier);
    };
    scale.nice = function(interval) {
      var d = domain();
      if (!interval || typeof interval.range !== "function") interval = tickInterval(d[0], d[d.length - 1], interval == null ? 10 : interval);
      return interval ? domain(nice(d, interval)) : scale;
    };
    scale.copy = function() {
      return copy$1(scale, calendar(ticks2, tickInterval, year, month, week, day, hour, minute, second3, format3));
    };
    return scale;
  }
  function time() {
    return initRange.apply(calendar(timeTicks, timeTickInterval, timeYear, timeMonth, timeSunday, timeDay, timeHour, timeMinute, second, timeFormat).domain([new Date(2e3, 0, 1), new Date(2e3, 0, 2)]), arguments);
  }
  function utcTime() {
    return initRange.apply(calendar(utcTicks, utcTickInterval, utcYear, utcMonth, utcSunday, utcDay, utcHour, utcMinute, second, utcFormat).domain([Date.UTC(2e3, 0, 1), Date.UTC(2e3, 0, 2)]), arguments);
  }
  function copy(source, target) {
    return target.domain(source.domain()).interpolator(source.interpolator()).clamp(source.clamp()).unknown(source.unknown());
  }
  function transformer2() {
    var x02 = 0, x12 = 0.5, x2 = 1, s2 = 1, t03, t13, t22, k10, k21, interpolator = identity$12, transform2, clamp = false, unknown;
    function scale(x3) {
      return x3 == null || isNaN(x3 = +x3) ? unknown : (x3 = 0.5 + ((x3 = +transform2(x3)) - t13) * (s2 * x3 < s2 * t13 ? k10 : k21), interpolator(clamp ? Math.max(0, Math.min(1, x3)) : x3));
    }
    scale.domain = function(_) {
      return arguments.length ? ([x02, x12, x2] = _, t03 = transform2(x02 = +x02), t13 = transform2(x12 = +x12), t22 = transform2(x2 = +x2), k10 = t03 === t13 ? 0 : 0.5 / (t13 - t03), k21 = t13 === t22 ? 0 : 0.5 / (t22 - t13), s2 = t13 < t03 ? -1 : 1, scale) : [x02, x12, x2];
    };
    scale.clamp = function(_) {
      return arguments.length ? (clamp = !!_, scale) : clamp;
    };
    scale.interpolator = function(_) {
      return arguments.length ? (interpolator = _, scale) : interpolator;
    };
    function range3(interpolate) {
      return function(_) {
        var r0, r1, r2;
        return arguments.length ? ([r0, r1, r2] = _, interpolator = piecewise(interpolate, [r0, r1, r2]), scale) : [interpolator(0), interpolator(0.5), interpolator(1)];
      };
    }
    scale.range = range3(value);
    scale.rangeRound = range3(round);
    scale.unknown = function(_) {
      return arguments.length ? (unknown = _, scale) : unknown;
    };
    return function(t) {
      transform2 = t, t03 = t(x02), t13 = t(x12), t22 = t(x2), k10 = t03 === t13 ? 0 : 0.5 / (t13 - t03), k21 = t13 === t22 ? 0 : 0.5 / (t22 - t13), s2 = t13 < t03 ? -1 : 1;
      return scale;
    };
  }
  function diverging() {
    var scale = linearish(transformer2()(identity$12));
    scale.copy = function() {
      return copy(scale, diverging());
    };
    return initInterpolator.apply(scale, arguments);
  }
  function divergingLog() {
    var scale = loggish(transformer2()).domain([0.1, 1, 10]);
    scale.copy = function() {
      return copy(scale, divergingLog()).base(scale.base());
    };
    return initInterpolator.apply(scale, arguments);
  }
  function divergingSymlog() {
    var scale = symlogish(transformer2());
    scale.copy = function() {
      return copy(scale, divergingSymlog()).constant(scale.constant());
    };
    return initInterpolator.apply(scale, arguments);
  }
  function divergingPow() {
    var scale = powish(transformer2());
    scale.copy = function() {
      return copy(scale, divergingPow()).exponent(scale.exponent());
    };
    return initInterpolator.apply(scale, arguments);
  }

  // node_modules/d3-scale-chromatic/dist/d3-scale-chromatic.mjs
  function colors(specifier) {
    var n = specifier.length / 6 | 0, colors2 = new Array(n), i = 0;
    while (i < n) colors2[i] = "#" + specifier.slice(i * 6, ++i * 6);
    return colors2;
  }
  var category10 = colors("1f77b4ff7f0e2ca02cd627289467bd8c564be377c27f7f7fbcbd2217becf");
  var Accent = colors("7fc97fbeaed4fdc086ffff99386cb0f0027fbf5b17666666");
  var Dark2 = colors("1b9e77d95f027570b3e7298a66a61ee6ab02a6761d666666");
  var observable10 = colors("4269d0efb118ff725c6cc5b03ca951ff8ab7a463f297bbf59c6b4e9498a0");
  var Paired = colors("a6cee31f78b4b2df8a33a02cfb9a99e31a1cfdbf6fff7f00cab2d66a3d9affff99b15928");
  var Pastel1 = colors("fbb4aeb3cde3ccebc5decbe4fed9a6ffffcce5d8bdfddaecf2f2f2");
  var Pastel2 = colors("b3e2cdfdcdaccbd5e8f4cae4e6f5c9fff2aef1e2cccccccc");
  var Set1 = colors("e41a1c377eb84daf4a984ea3ff7f00ffff33a65628f781bf999999");
  var Set2 = colors("66c2a5fc8d628da0cbe78ac3a6d854ffd92fe5c494b3b3b3");
  var Set3 = colors("8dd3c7ffffb3bebadafb807280b1d3fdb462b3de69fccde5d9d9d9bc80bdccebc5ffed6f");
  var Tableau10 = colors("4e79a7f28e2ce1575976b7b259a14fedc949af7aa1ff9da79c755fbab0ab");
  var ramp$1 = (scheme2) => rgbBasis(scheme2[scheme2.length - 1]);
  var scheme$q = new Array(3).concat(
    "d8b365f5f5f55ab4ac",
    "a6611adfc27d80cdc1018571",
    "a6611adfc27df5f5f580cdc1018571",
    "8c510ad8b365f6e8c3c7eae55ab4ac01665e",
    "8c510ad8b365f6e8c3f5f5f5c7eae55ab4ac01665e",
    "8c510abf812ddfc27df6e8c3c7eae580cdc135978f01665e",
    "8c510abf812ddfc27df6e8c3f5f5f5c7eae580cdc135978f01665e",
    "5430058c510abf812ddfc27df6e8c3c7eae580cdc135978f01665e003c30",
    "5430058c510abf812ddfc27df6e8c3f5f5f5c7eae580cdc135978f01665e003c30"
  ).map(colors);
  var BrBG = ramp$1(scheme$q);
  var scheme$p = new Array(3).concat(
    "af8dc3f7f7f77fbf7b",
    "7b3294c2a5cfa6dba0008837",
    "7b3294c2a5cff7f7f7a6dba0008837",
    "762a83af8dc3e7d4e8d9f0d37fbf7b1b7837",
    "762a83af8dc3e7d4e8f7f7f7d9f0d37fbf7b1b7837",
    "762a839970abc2a5cfe7d4e8d9f0d3a6dba05aae611b7837",
    "762a839970abc2a5cfe7d4e8f7f7f7d9f0d3a6dba05aae611b7837",
    "40004b762a839970abc2a5cfe7d4e8d9f0d3a6dba05aae611b783700441b",
    "40004b762a839970abc2a5cfe7d4e8f7f7f7d9f0d3a6dba05aae611b783700441b"
  ).map(colors);
  var PRGn = ramp$1(scheme$p);
  var scheme$o = new Array(3).concat(
    "e9a3c9f7f7f7a1d76a",
    "d01c8bf1b6dab8e1864dac26",
    "d01c8bf1b6daf7f7f7b8e1864dac26",
    "c51b7de9a3c9fde0efe6f5d0a1d76a4d9221",
    "c51b7de9a3c9fde0eff7f7f7e6f5d0a1d76a4d9221",
    "c51b7dde77aef1b6dafde0efe6f5d0b8e1867fbc414d9221",
    "c51b7dde77aef1b6dafde0eff7f7f7e6f5d0b8e1867fbc414d9221",
    "8e0152c51b7dde77aef1b6dafde0efe6f5d0b8e1867fbc414d9221276419",
    "8e0152c51b7dde77aef1b6dafde0eff7f7f7e6f5d0b8e1867fbc414d9221276419"
  ).map(colors);
  var PiYG = ramp$1(scheme$o);
  var scheme$n = new Array(3).concat(
    "998ec3f7f7f7f1a340",
    "5e3c99b2abd2fdb863e66101",
    "5e3c99b2abd2f7f7f7fdb863e66101",
    "542788998ec3d8daebfee0b6f1a340b35806",
    "542788998ec3d8daebf7f7f7fee0b6f1a340b35806",
    "5427888073acb2abd2d8daebfee0b6fdb863e08214b35806",
    "5427888073acb2abd2d8daebf7f7f7fee0b6fdb863e08214b35806",
    "2d004b5427888073acb2abd2d8daebfee0b6fdb863e08214b358067f3b08",
    "2d004b5427888073acb2abd2d8daebf7f7f7fee0b6fdb863e08214b358067f3b08"
  ).map(colors);
  var PuOr = ramp$1(scheme$n);
  var scheme$m = new Array(3).concat(
    "ef8a62f7f7f767a9cf",
    "ca0020f4a58292c5de0571b0",
    "ca0020f4a582f7f7f792c5de0571b0",
    "b2182bef8a62fddbc7d1e5f067a9cf2166ac",
    "b2182bef8a62fddbc7f7f7f7d1e5f067a9cf2166ac",
    "b2182bd6604df4a582fddbc7d1e5f092c5de4393c32166ac",
    "b2182bd6604df4a582fddbc7f7f7f7d1e5f092c5de4393c32166ac",
    "67001fb2182bd6604df4a582fddbc7d1e5f092c5de4393c32166ac053061",
    "67001fb2182bd6604df4a582fddbc7f7f7f7d1e5f092c5de4393c32166ac053061"
  ).map(colors);
  var RdBu = ramp$1(scheme$m);
  var scheme$l = new Array(3).concat(
    "ef8a62ffffff999999",
    "ca0020f4a582bababa404040",
    "ca0020f4a582ffffffbababa404040",
    "b2182bef8a62fddbc7e0e0e09999994d4d4d",
    "b2182bef8a62fddbc7ffffffe0e0e09999994d4d4d",
    "b2182bd6604df4a582fddbc7e0e0e0bababa8787874d4d4d",
    "b2182bd6604df4a582fddbc7ffffffe0e0e0bababa8787874d4d4d",
    "67001fb2182bd6604df4a582fddbc7e0e0e0bababa8787874d4d4d1a1a1a",
    "67001fb2182bd6604df4a582fddbc7ffffffe0e0e0bababa8787874d4d4d1a1a1a"
  ).map(colors);
  var RdGy = ramp$1(scheme$l);
  var scheme$k = new Array(3).concat(
    "fc8d59ffffbf91bfdb",
    "d7191cfdae61abd9e92c7bb6",
    "d7191cfdae61ffffbfabd9e92c7bb6",
    "d73027fc8d59fee090e0f3f891bfdb4575b4",
    "d73027fc8d59fee090ffffbfe0f3f891bfdb4575b4",
    "d73027f46d43fdae61fee090e0f3f8abd9e974add14575b4",
    "d73027f46d43fdae61fee090ffffbfe0f3f8abd9e974add14575b4",
    "a50026d73027f46d43fdae61fee090e0f3f8abd9e974add14575b4313695",
    "a50026d73027f46d43fdae61fee090ffffbfe0f3f8abd9e974add14575b4313695"
  ).map(colors);
  var RdYlBu = ramp$1(scheme$k);
  var scheme$j = new Array(3).concat(
    "fc8d59ffffbf91cf60",
    "d7191cfdae61a6d96a1a9641",
    "d7191cfdae61ffffbfa6d96a1a9641",
    "d73027fc8d59fee08bd9ef8b91cf601a9850",
    "d73027fc8d59fee08bffffbfd9ef8b91cf601a9850",
    "d73027f46d43fdae61fee08bd9ef8ba6d96a66bd631a9850",
    "d73027f46d43fdae61fee08bffffbfd9ef8ba6d96a66bd631a9850",
    "a50026d73027f46d43fdae61fee08bd9ef8ba6d96a66bd631a9850006837",
    "a50026d73027f46d43fdae61fee08bffffbfd9ef8ba6d96a66bd631a9850006837"
  ).map(colors);
  var RdYlGn = ramp$1(scheme$j);
  var scheme$i = new Array(3).concat(
    "fc8d59ffffbf99d594",
    "d7191cfdae61abdda42b83ba",
    "d7191cfdae61ffffbfabdda42b83ba",
    "d53e4ffc8d59fee08be6f59899d5943288bd",
    "d53e4ffc8d59fee08bffffbfe6f59899d5943288bd",
    "d53e4ff46d43fdae61fee08be6f598abdda466c2a53288bd",
    "d53e4ff46d43fdae61fee08bffffbfe6f598abdda466c2a53288bd",
    "9e0142d53e4ff46d43fdae61fee08be6f598abdda466c2a53288bd5e4fa2",
    "9e0142d53e4ff46d43fdae61fee08bffffbfe6f598abdda466c2a53288bd5e4fa2"
  ).map(colors);
  var Spectral = ramp$1(scheme$i);
  var scheme$h = new Array(3).concat(
    "e5f5f999d8c92ca25f",
    "edf8fbb2e2e266c2a4238b45",
    "edf8fbb2e2e266c2a42ca25f006d2c",
    "edf8fbccece699d8c966c2a42ca25f006d2c",
    "edf8fbccece699d8c966c2a441ae76238b45005824",
    "f7fcfde5f5f9ccece699d8c966c2a441ae76238b45005824",
    "f7fcfde5f5f9ccece699d8c966c2a441ae76238b45006d2c00441b"
  ).map(colors);
  var BuGn = ramp$1(scheme$h);
  var scheme$g = new Array(3).concat(
    "e0ecf49ebcda8856a7",
    "edf8fbb3cde38c96c688419d",
    "edf8fbb3cde38c96c68856a7810f7c",
    "edf8fbbfd3e69ebcda8c96c68856a7810f7c",
    "edf8fbbfd3e69ebcda8c96c68c6bb188419d6e016b",
    "f7fcfde0ecf4bfd3e69ebcda8c96c68c6bb188419d6e016b",
    "f7fcfde0ecf4bfd3e69ebcda8c96c68c6bb188419d810f7c4d004b"
  ).map(colors);
  var BuPu = ramp$1(scheme$g);
  var scheme$f = new Array(3).concat(
    "e0f3dba8ddb543a2ca",
    "f0f9e8bae4bc7bccc42b8cbe",
    "f0f9e8bae4bc7bccc443a2ca0868ac",
    "f0f9e8ccebc5a8ddb57bccc443a2ca0868ac",
    "f0f9e8ccebc5a8ddb57bccc44eb3d32b8cbe08589e",
    "f7fcf0e0f3dbccebc5a8ddb57bccc44eb3d32b8cbe08589e",
    "f7fcf0e0f3dbccebc5a8ddb57bccc44eb3d32b8cbe0868ac084081"
  ).map(colors);
  var GnBu = ramp$1(scheme$f);
  var scheme$e = new Array(3).concat(
    "fee8c8fdbb84e34a33",
    "fef0d9fdcc8afc8d59d7301f",
    "fef0d9fdcc8afc8d59e34a33b30000",
    "fef0d9fdd49efdbb84fc8d59e34a33b30000",
    "fef0d9fdd49efdbb84fc8d59ef6548d7301f990000",
    "fff7ecfee8c8fdd49efdbb84fc8d59ef6548d7301f990000",
    "fff7ecfee8c8fdd49efdbb84fc8d59ef6548d7301fb300007f0000"
  ).map(colors);
  var OrRd = ramp$1(scheme$e);
  var scheme$d = new Array(3).concat(
    "ece2f0a6bddb1c9099",
    "f6eff7bdc9e167a9cf02818a",
    "f6eff7bdc9e167a9cf1c9099016c59",
    "f6eff7d0d1e6a6bddb67a9cf1c9099016c59",
    "f6eff7d0d1e6a6bddb67a9cf3690c002818a016450",
    "fff7fbece2f0d0d1e6a6bddb67a9cf3690c002818a016450",
    "fff7fbece2f0d0d1e6a6bddb67a9cf3690c002818a016c59014636"
  ).map(colors);
  var PuBuGn = ramp$1(scheme$d);
  var scheme$c = new Array(3).concat(
    "ece7f2a6bddb2b8cbe",
    "f1eef6bdc9e174a9cf0570b0",
    "f1eef6bdc9e174a9cf2b8cbe045a8d",
    "f1eef6d0d1e6a6bddb74a9cf2b8cbe045a8d",
    "f1eef6d0d1e6a6bddb74a9cf3690c00570b0034e7b",
    "fff7fbece7f2d0d1e6a6bddb74a9cf3690c00570b0034e7b",
    "fff7fbece7f2d0d1e6a6bddb74a9cf3690c00570b0045a8d023858"
  ).map(colors);
  var PuBu = ramp$1(scheme$c);
  var scheme$b = new Array(3).concat(
    "e7e1efc994c7dd1c77",
    "f1eef6d7b5d8df65b0ce1256",
    "f1eef6d7b5d8df65b0dd1c77980043",
    "f1eef6d4b9dac994c7df65b0dd1c77980043",
    "f1eef6d4b9dac994c7df65b0e7298ace125691003f",
    "f7f4f9e7e1efd4b9dac994c7df65b0e7298ace125691003f",
    "f7f4f9e7e1efd4b9dac994c7df65b0e7298ace125698004367001f"
  ).map(colors);
  var PuRd = ramp$1(scheme$b);
  var scheme$a = new Array(3).concat(
    "fde0ddfa9fb5c51b8a",
    "feebe2fbb4b9f768a1ae017e",
    "feebe2fbb4b9f768a1c51b8a7a0177",
    "feebe2fcc5c0fa9fb5f768a1c51b8a7a0177",
    "feebe2fcc5c0fa9fb5f768a1dd3497ae017e7a0177",
    "fff7f3fde0ddfcc5c0fa9fb5f768a1dd3497ae017e7a0177",
    "fff7f3fde0ddfcc5c0fa9fb5f768a1dd3497ae017e7a017749006a"
  ).map(colors);
  var RdPu = ramp$1(scheme$a);
  var scheme$9 = new Array(3).concat(
    "edf8b17fcdbb2c7fb8",
    "ffffcca1dab441b6c4225ea8",
    "ffffcca1dab441b6c42c7fb8253494",
    "ffffccc7e9b47fcdbb41b6c42c7fb8253494",
    "ffffccc7e9b47fcdbb41b6c41d91c0225ea80c2c84",
    "ffffd9edf8b1c7e9b47fcdbb41b6c41d91c0225ea80c2c84",
    "ffffd9edf8b1c7e9b47fcdbb41b6c41d91c0225ea8253494081d58"
  ).map(colors);
  var YlGnBu = ramp$1(scheme$9);
  var scheme$8 = new Array(3).concat(
    "f7fcb9addd8e31a354",
    "ffffccc2e69978c679238443",
    "ffffccc2e69978c67931a354006837",
    "ffffccd9f0a3addd8e78c67931a354006837",
    "ffffccd9f0a3addd8e78c67941ab5d238443005a32",
    "ffffe5f7fcb9d9f0a3addd8e78c67941ab5d238443005a32",
    "ffffe5f7fcb9d9f0a3addd8e78c67941ab5d238443006837004529"
  ).map(colors);
  var YlGn = ramp$1(scheme$8);
  var scheme$7 = new Array(3).concat(
    "fff7bcfec44fd95f0e",
    "ffffd4fed98efe9929cc4c02",
    "ffffd4fed98efe9929d95f0e993404",
    "ffffd4fee391fec44ffe9929d95f0e993404",
    "ffffd4fee391fec44ffe9929ec7014cc4c028c2d04",
    "ffffe5fff7bcfee391fec44ffe9929ec7014cc4c028c2d04",
    "ffffe5fff7bcfee391fec44ffe9929ec7014cc4c02993404662506"
  ).map(colors);
  var YlOrBr = ramp$1(scheme$7);
  var scheme$6 = new Array(3).concat(
    "ffeda0feb24cf03b20",
    "ffffb2fecc5cfd8d3ce31a1c",
    "ffffb2fecc5cfd8d3cf03b20bd0026",
    "ffffb2fed976feb24cfd8d3cf03b20bd0026",
    "ffffb2fed976feb24cfd8d3cfc4e2ae31a1cb10026",
    "ffffccffeda0fed976feb24cfd8d3cfc4e2ae31a1cb10026",
    "ffffccffeda0fed976feb24cfd8d3cfc4e2ae31a1cbd0026800026"
  ).map(colors);
  var YlOrRd = ramp$1(scheme$6);
  var scheme$5 = new Array(3).concat(
    "deebf79ecae13182bd",
    "eff3ffbdd7e76baed62171b5",
    "eff3ffbdd7e76baed63182bd08519c",
    "eff3ffc6dbef9ecae16baed63182bd08519c",
    "eff3ffc6dbef9ecae16baed64292c62171b5084594",
    "f7fbffdeebf7c6dbef9ecae16baed64292c62171b5084594",
    "f7fbffdeebf7c6dbef9ecae16baed64292c62171b508519c08306b"
  ).map(colors);
  var Blues = ramp$1(scheme$5);
  var scheme$4 = new Array(3).concat(
    "e5f5e0a1d99b31a354",
    "edf8e9bae4b374c476238b45",
    "edf8e9bae4b374c47631a354006d2c",
    "edf8e9c7e9c0a1d99b74c47631a354006d2c",
    "edf8e9c7e9c0a1d99b74c47641ab5d238b45005a32",
    "f7fcf5e5f5e0c7e9c0a1d99b74c47641ab5d238b45005a32",
    "f7fcf5e5f5e0c7e9c0a1d99b74c47641ab5d238b45006d2c00441b"
  ).map(colors);
  var Greens = ramp$1(scheme$4);
  var scheme$3 = new Array(3).concat(
    "f0f0f0bdbdbd636363",
    "f7f7f7cccccc969696525252",
    "f7f7f7cccccc969696636363252525",
    "f7f7f7d9d9d9bdbdbd969696636363252525",
    "f7f7f7d9d9d9bdbdbd969696737373525252252525",
    "fffffff0f0f0d9d9d9bdbdbd969696737373525252252525",
    "fffffff0f0f0d9d9d9bdbdbd969696737373525252252525000000"
  ).map(colors);
  var Greys = ramp$1(scheme$3);
  var scheme$2 = new Array(3).concat(
    "efedf5bcbddc756bb1",
    "f2f0f7cbc9e29e9ac86a51a3",
    "f2f0f7cbc9e29e9ac8756bb154278f",
    "f2f0f7dadaebbcbddc9e9ac8756bb154278f",
    "f2f0f7dadaebbcbddc9e9ac8807dba6a51a34a1486",
    "fcfbfdefedf5dadaebbcbddc9e9ac8807dba6a51a34a1486",
    "fcfbfdefedf5dadaebbcbddc9e9ac8807dba6a51a354278f3f007d"
  ).map(colors);
  var Purples = ramp$1(scheme$2);
  var scheme$1 = new Array(3).concat(
    "fee0d2fc9272de2d26",
    "fee5d9fcae91fb6a4acb181d",
    "fee5d9fcae91fb6a4ade2d26a50f15",
    "fee5d9fcbba1fc9272fb6a4ade2d26a50f15",
    "fee5d9fcbba1fc9272fb6a4aef3b2ccb181d99000d",
    "fff5f0fee0d2fcbba1fc9272fb6a4aef3b2ccb181d99000d",
    "fff5f0fee0d2fcbba1fc9272fb6a4aef3b2ccb181da50f1567000d"
  ).map(colors);
  var Reds = ramp$1(scheme$1);
  var scheme = new Array(3).concat(
    "fee6cefdae6be6550d",
    "feeddefdbe85fd8d3cd94701",
    "feeddefdbe85fd8d3ce6550da63603",
    "feeddefdd0a2fdae6bfd8d3ce6550da63603",
    "feeddefdd0a2fdae6bfd8d3cf16913d948018c2d04",
    "fff5ebfee6cefdd0a2fdae6bfd8d3cf16913d948018c2d04",
    "fff5ebfee6cefdd0a2fdae6bfd8d3cf16913d94801a636037f2704"
  ).map(colors);
  var Oranges = ramp$1(scheme);
  function cividis(t) {
    t = Math.max(0, Math.min(1, t));
    return "rgb(" + Math.max(0, Math.min(255, Math.round(-4.54 - t * (35.34 - t * (2381.73 - t * (6402.7 - t * (7024.72 - t * 2710.57))))))) + ", " + Math.max(0, Math.min(255, Math.round(32.49 + t * (170.73 + t * (52.82 - t * (131.46 - t * (176.58 - t * 67.37))))))) + ", " + Math.max(0, Math.min(255, Math.round(81.24 + t * (442.36 - t * (2482.43 - t * (6167.24 - t * (6614.94 - t * 2475.67))))))) + ")";
  }
  var cubehelix3 = cubehelixLong(cubehelix(300, 0.5, 0), cubehelix(-240, 0.5, 1));
  var warm = cubehelixLong(cubehelix(-100, 0.75, 0.35), cubehelix(80, 1.5, 0.8));
  var cool = cubehelixLong(cubehelix(260, 0.75, 0.35), cubehelix(80, 1.5, 0.8));
  var c$1 = cubehelix();
  function rainbow(t) {
    if (t < 0 || t > 1) t -= Math.floor(t);
    var ts = Math.abs(t - 0.5);
    c$1.h = 360 * t - 100;
    c$1.s = 1.5 - 1.5 * ts;
    c$1.l = 0.8 - 0.9 * ts;
    return c$1 + "";
  }
  var c = rgb();
  var pi_1_3 = Math.PI / 3;
  var pi_2_3 = Math.PI * 2 / 3;
  function sinebow(t) {
    var x2;
    t = (0.5 - t) * Math.PI;
    c.r = 255 * (x2 = Math.sin(t)) * x2;
    c.g = 255 * (x2 = Math.sin(t + pi_1_3)) * x2;
    c.b = 255 * (x2 = Math.sin(t + pi_2_3)) * x2;
    return c + "";
  }
  function turbo(t) {
    t = Math.max(0, Math.min(1, t));
    return "rgb(" + Math.max(0, Math.min(255, Math.round(34.61 + t * (1172.33 - t * (10793.56 - t * (33300.12 - t * (38394.49 - t * 14825.05))))))) + ", " + Math.max(0, Math.min(255, Math.round(23.31 + t * (557.33 + t * (1225.33 - t * (3574.96 - t * (1073.77 + t * 707.56))))))) + ", " + Math.max(0, Math.min(255, Math.round(27.2 + t * (3211.1 - t * (15327.97 - t * (27814 - t * (22569.18 - t * 6838.66))))))) + ")";
  }
  function ramp(range3) {
    var n = range3.length;
    return function(t) {
      return range3[Math.max(0, Math.min(n - 1, Math.floor(t * n)))];
    };
  }
  var viridis = ramp(colors("44015444025645045745055946075a46085c460a5d460b5e470d60470e6147106347116447136548146748166848176948186a481a6c481b6d481c6e481d6f481f70482071482173482374482475482576482677482878482979472a7a472c7a472d7b472e7c472f7d46307e46327e46337f463480453581453781453882443983443a83443b84433d84433e85423f854240864241864142874144874045884046883f47883f48893e49893e4a893e4c8a3d4d8a3d4e8a3c4f8a3c508b3b518b3b528b3a538b3a548c39558c39568c38588c38598c375a8c375b8d365c8d365d8d355e8d355f8d34608d34618d33628d33638d32648e32658e31668e31678e31688e30698e306a8e2f6b8e2f6c8e2e6d8e2e6e8e2e6f8e2d708e2d718e2c718e2c728e2c738e2b748e2b758e2a768e2a778e2a788e29798e297a8e297b8e287c8e287d8e277e8e277f8e27808e26818e26828e26828e25838e25848e25858e24868e24878e23888e23898e238a8d228b8d228c8d228d8d218e8d218f8d21908d21918c20928c20928c20938c1f948c1f958b1f968b1f978b1f988b1f998a1f9a8a1e9b8a1e9c891e9d891f9e891f9f881fa0881fa1881fa1871fa28720a38620a48621a58521a68522a78522a88423a98324aa8325ab8225ac8226ad8127ad8128ae8029af7f2ab07f2cb17e2db27d2eb37c2fb47c31b57b32b67a34b67935b77937b87838b9773aba763bbb753dbc743fbc7340bd7242be7144bf7046c06f48c16e4ac16d4cc26c4ec36b50c46a52c56954c56856c66758c7655ac8645cc8635ec96260ca6063cb5f65cb5e67cc5c69cd5b6ccd5a6ece5870cf5773d05675d05477d1537ad1517cd2507fd34e81d34d84d44b86d54989d5488bd6468ed64590d74393d74195d84098d83e9bd93c9dd93ba0da39a2da37a5db36a8db34aadc32addc30b0dd2fb2dd2db5de2bb8de29bade28bddf26c0df25c2df23c5e021c8e020cae11fcde11dd0e11cd2e21bd5e21ad8e219dae319dde318dfe318e2e418e5e419e7e419eae51aece51befe51cf1e51df4e61ef6e620f8e621fbe723fde725"));
  var magma = ramp(colors("00000401000501010601010802010902020b02020d03030f03031204041405041606051806051a07061c08071e0907200a08220b09240c09260d0a290e0b2b100b2d110c2f120d31130d34140e36150e38160f3b180f3d19103f1a10421c10441d11471e114920114b21114e22115024125325125527125829115a2a115c2c115f2d11612f116331116533106734106936106b38106c390f6e3b0f703d0f713f0f72400f74420f75440f764510774710784910784a10794c117a4e117b4f127b51127c52137c54137d56147d57157e59157e5a167e5c167f5d177f5f187f601880621980641a80651a80671b80681c816a1c816b1d816d1d816e1e81701f81721f817320817521817621817822817922827b23827c23827e24828025828125818326818426818627818827818928818b29818c29818e2a81902a81912b81932b80942c80962c80982d80992d809b2e7f9c2e7f9e2f7fa02f7fa1307ea3307ea5317ea6317da8327daa337dab337cad347cae347bb0357bb2357bb3367ab5367ab73779b83779ba3878bc3978bd3977bf3a77c03a76c23b75c43c75c53c74c73d73c83e73ca3e72cc3f71cd4071cf4070d0416fd2426fd3436ed5446dd6456cd8456cd9466bdb476adc4869de4968df4a68e04c67e24d66e34e65e44f64e55064e75263e85362e95462ea5661eb5760ec5860ed5a5fee5b5eef5d5ef05f5ef1605df2625df2645cf3655cf4675cf4695cf56b5cf66c5cf66e5cf7705cf7725cf8745cf8765cf9785df9795df97b5dfa7d5efa7f5efa815ffb835ffb8560fb8761fc8961fc8a62fc8c63fc8e64fc9065fd9266fd9467fd9668fd9869fd9a6afd9b6bfe9d6cfe9f6dfea16efea36ffea571fea772fea973feaa74feac76feae77feb078feb27afeb47bfeb67cfeb77efeb97ffebb81febd82febf84fec185fec287fec488fec68afec88cfeca8dfecc8ffecd90fecf92fed194fed395fed597fed799fed89afdda9cfddc9efddea0fde0a1fde2a3fde3a5fde5a7fde7a9fde9aafdebacfcecaefceeb0fcf0b2fcf2b4fcf4b6fcf6b8fcf7b9fcf9bbfcfbbdfcfdbf"));
  var inferno = ramp(colors("00000401000501010601010802010a02020c02020e03021004031204031405041706041907051b08051d09061f0a07220b07240c08260d08290e092b10092d110a30120a32140b34150b37160b39180c3c190c3e1b0c411c0c431e0c451f0c48210c4a230c4c240c4f260c51280b53290b552b0b572d0b592f0a5b310a5c320a5e340a5f3609613809623909633b09643d09653e0966400a67420a68440a68450a69470b6a490b6a4a0c6b4c0c6b4d0d6c4f0d6c510e6c520e6d540f6d550f6d57106e59106e5a116e5c126e5d126e5f136e61136e62146e64156e65156e67166e69166e6a176e6c186e6d186e6f196e71196e721a6e741a6e751b6e771c6d781c6d7a1d6d7c1d6d7d1e6d7f1e6c801f6c82206c84206b85216b87216b88226a8a226a8c23698d23698f24699025689225689326679526679727669827669a28659b29649d29649f2a63a02a63a22b62a32c61a52c60a62d60a82e5fa92e5eab2f5ead305dae305cb0315bb1325ab3325ab43359b63458b73557b93556ba3655bc3754bd3853bf3952c03a51c13a50c33b4fc43c4ec63d4dc73e4cc83f4bca404acb4149cc4248ce4347cf4446d04545d24644d34743d44842d54a41d74b3fd84c3ed94d3dda4e3cdb503bdd513ade5238df5337e05536e15635e25734e35933e45a31e55c30e65d2fe75e2ee8602de9612bea632aeb6429eb6628ec6726ed6925ee6a24ef6c23ef6e21f06f20f1711ff1731df2741cf3761bf37819f47918f57b17f57d15f67e14f68013f78212f78410f8850ff8870ef8890cf98b0bf98c0af98e09fa9008fa9207fa9407fb9606fb9706fb9906fb9b06fb9d07fc9f07fca108fca309fca50afca60cfca80dfcaa0ffcac11fcae12fcb014fcb216fcb418fbb61afbb81dfbba1ffbbc21fbbe23fac026fac228fac42afac62df9c72ff9c932f9cb35f8cd37f8cf3af7d13df7d340f6d543f6d746f5d949f5db4cf4dd4ff4df53f4e156f3e35af3e55df2e661f2e865f2ea69f1ec6df1ed71f1ef75f1f179f2f27df2f482f3f586f3f68af4f88ef5f992f6fa96f8fb9af9fc9dfafda1fcffa4"));
  var plasma = ramp(colors("0d088710078813078916078a19068c1b068d1d068e20068f2206902406912605912805922a05932c05942e05952f059631059733059735049837049938049a3a049a3c049b3e049c3f049c41049d43039e44039e46039f48039f4903a04b03a14c02a14e02a25002a25102a35302a35502a45601a45801a45901a55b01a55c01a65e01a66001a66100a76300a76400a76600a76700a86900a86a00a86c00a86e00a86f00a87100a87201a87401a87501a87701a87801a87a02a87b02a87d03a87e03a88004a88104a78305a78405a78606a68707a68808a68a09a58b0aa58d0ba58e0ca48f0da4910ea3920fa39410a29511a19613a19814a099159f9a169f9c179e9d189d9e199da01a9ca11b9ba21d9aa31e9aa51f99a62098a72197a82296aa2395ab2494ac2694ad2793ae2892b02991b12a90b22b8fb32c8eb42e8db52f8cb6308bb7318ab83289ba3388bb3488bc3587bd3786be3885bf3984c03a83c13b82c23c81c33d80c43e7fc5407ec6417dc7427cc8437bc9447aca457acb4679cc4778cc4977cd4a76ce4b75cf4c74d04d73d14e72d24f71d35171d45270d5536fd5546ed6556dd7566cd8576bd9586ada5a6ada5b69db5c68dc5d67dd5e66de5f65de6164df6263e06363e16462e26561e26660e3685fe4695ee56a5de56b5de66c5ce76e5be76f5ae87059e97158e97257ea7457eb7556eb7655ec7754ed7953ed7a52ee7b51ef7c51ef7e50f07f4ff0804ef1814df1834cf2844bf3854bf3874af48849f48948f58b47f58c46f68d45f68f44f79044f79143f79342f89441f89540f9973ff9983ef99a3efa9b3dfa9c3cfa9e3bfb9f3afba139fba238fca338fca537fca636fca835fca934fdab33fdac33fdae32fdaf31fdb130fdb22ffdb42ffdb52efeb72dfeb82cfeba2cfebb2bfebd2afebe2afec029fdc229fdc328fdc527fdc627fdc827fdca26fdcb26fccd25fcce25fcd025fcd225fbd324fbd524fbd724fad824fada24f9dc24f9dd25f8df25f8e125f7e225f7e425f6e626f6e826f5e926f5eb27f4ed27f3ee27f3f027f2f227f1f426f1f525f0f724f0f921"));

  // node_modules/d3-shape/dist/d3-shape.mjs
  function constant3(x2) {
    return function constant5() {
      return x2;
    };
  }
  var cos2 = Math.cos;
  var min2 = Math.min;
  var sin2 = Math.sin;
  var sqrt2 = Math.sqrt;
  var epsilon5 = 1e-12;
  var pi3 = Math.PI;
  var halfPi2 = pi3 / 2;
  var tau3 = 2 * pi3;
  function withPath(shape) {
    let digits = 3;
    shape.digits = function(_) {
      if (!arguments.length) return digits;
      if (_ == null) {
        digits = null;
      } else {
        const d = Math.floor(_);
        if (!(d >= 0)) throw new RangeError(`invalid digits: ${_}`);
        digits = d;
      }
      return shape;
    };
    return () => new Path(digits);
  }
  var slice2 = Array.prototype.slice;
  function array3(x2) {
    return typeof x2 === "object" && "length" in x2 ? x2 : Array.from(x2);
  }
  function Linear(context) {
    this._context = context;
  }
  Linear.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._point = 0;
    },
    lineEnd: function() {
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
        // falls through
        default:
          this._context.lineTo(x2, y2);
          break;
      }
    }
  };
  function curveLinear(context) {
    return new Linear(context);
  }
  function x(p) {
    return p[0];
  }
  function y(p) {
    return p[1];
  }
  function line(x$1, y$1) {
    var defined2 = constant3(true), context = null, curve = curveLinear, output = null, path2 = withPath(line3);
    x$1 = typeof x$1 === "function" ? x$1 : x$1 === void 0 ? x : constant3(x$1);
    y$1 = typeof y$1 === "function" ? y$1 : y$1 === void 0 ? y : constant3(y$1);
    function line3(data2) {
      var i, n = (data2 = array3(data2)).length, d, defined0 = false, buffer;
      if (context == null) output = curve(buffer = path2());
      for (i = 0; i <= n; ++i) {
        if (!(i < n && defined2(d = data2[i], i, data2)) === defined0) {
          if (defined0 = !defined0) output.lineStart();
          else output.lineEnd();
        }
        if (defined0) output.point(+x$1(d, i, data2), +y$1(d, i, data2));
      }
      if (buffer) return output = null, buffer + "" || null;
    }
    line3.x = function(_) {
      return arguments.length ? (x$1 = typeof _ === "function" ? _ : constant3(+_), line3) : x$1;
    };
    line3.y = function(_) {
      return arguments.length ? (y$1 = typeof _ === "function" ? _ : constant3(+_), line3) : y$1;
    };
    line3.defined = function(_) {
      return arguments.length ? (defined2 = typeof _ === "function" ? _ : constant3(!!_), line3) : defined2;
    };
    line3.curve = function(_) {
      return arguments.length ? (curve = _, context != null && (output = curve(context)), line3) : curve;
    };
    line3.context = function(_) {
      return arguments.length ? (_ == null ? context = output = null : output = curve(context = _), line3) : context;
    };
    return line3;
  }
  function area(x02, y02, y12) {
    var x12 = null, defined2 = constant3(true), context = null, curve = curveLinear, output = null, path2 = withPath(area2);
    x02 = typeof x02 === "function" ? x02 : x02 === void 0 ? x : constant3(+x02);
    y02 = typeof y02 === "function" ? y02 : y02 === void 0 ? constant3(0) : constant3(+y02);
    y12 = typeof y12 === "function" ? y12 : y12 === void 0 ? y : constant3(+y12);
    function area2(data2) {
      var i, j, k2, n = (data2 = array3(data2)).length, d, defined0 = false, buffer, x0z = new Array(n), y0z = new Array(n);
      if (context == null) output = curve(buffer = path2());
      for (i = 0; i <= n; ++i) {
        if (!(i < n && defined2(d = data2[i], i, data2)) === defined0) {
          if (defined0 = !defined0) {
            j = i;
            output.areaStart();
            output.lineStart();
          } else {
            output.lineEnd();
            output.lineStart();
            for (k2 = i - 1; k2 >= j; --k2) {
              output.point(x0z[k2], y0z[k2]);
            }
            output.lineEnd();
            output.areaEnd();
          }
        }
        if (defined0) {
          x0z[i] = +x02(d, i, data2), y0z[i] = +y02(d, i, data2);
          output.point(x12 ? +x12(d, i, data2) : x0z[i], y12 ? +y12(d, i, data2) : y0z[i]);
        }
      }
      if (buffer) return output = null, buffer + "" || null;
    }
    function arealine() {
      return line().defined(defined2).curve(curve).context(context);
    }
    area2.x = function(_) {
      return arguments.length ? (x02 = typeof _ === "function" ? _ : constant3(+_), x12 = null, area2) : x02;
    };
    area2.x0 = function(_) {
      return arguments.length ? (x02 = typeof _ === "function" ? _ : constant3(+_), area2) : x02;
    };
    area2.x1 = function(_) {
      return arguments.length ? (x12 = _ == null ? null : typeof _ === "function" ? _ : constant3(+_), area2) : x12;
    };
    area2.y = function(_) {
      return arguments.length ? (y02 = typeof _ === "function" ? _ : constant3(+_), y12 = null, area2) : y02;
    };
    area2.y0 = function(_) {
      return arguments.length ? (y02 = typeof _ === "function" ? _ : constant3(+_), area2) : y02;
    };
    area2.y1 = function(_) {
      return arguments.length ? (y12 = _ == null ? null : typeof _ === "function" ? _ : constant3(+_), area2) : y12;
    };
    area2.lineX0 = area2.lineY0 = function() {
      return arealine().x(x02).y(y02);
    };
    area2.lineY1 = function() {
      return arealine().x(x02).y(y12);
    };
    area2.lineX1 = function() {
      return arealine().x(x12).y(y02);
    };
    area2.defined = function(_) {
      return arguments.length ? (defined2 = typeof _ === "function" ? _ : constant3(!!_), area2) : defined2;
    };
    area2.curve = function(_) {
      return arguments.length ? (curve = _, context != null && (output = curve(context)), area2) : curve;
    };
    area2.context = function(_) {
      return arguments.length ? (_ == null ? context = output = null : output = curve(context = _), area2) : context;
    };
    return area2;
  }
  var curveRadialLinear = curveRadial(curveLinear);
  function Radial(curve) {
    this._curve = curve;
  }
  Radial.prototype = {
    areaStart: function() {
      this._curve.areaStart();
    },
    areaEnd: function() {
      this._curve.areaEnd();
    },
    lineStart: function() {
      this._curve.lineStart();
    },
    lineEnd: function() {
      this._curve.lineEnd();
    },
    point: function(a2, r) {
      this._curve.point(r * Math.sin(a2), r * -Math.cos(a2));
    }
  };
  function curveRadial(curve) {
    function radial(context) {
      return new Radial(curve(context));
    }
    radial._curve = curve;
    return radial;
  }
  var Bump = class {
    constructor(context, x2) {
      this._context = context;
      this._x = x2;
    }
    areaStart() {
      this._line = 0;
    }
    areaEnd() {
      this._line = NaN;
    }
    lineStart() {
      this._point = 0;
    }
    lineEnd() {
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    }
    point(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0: {
          this._point = 1;
          if (this._line) this._context.lineTo(x2, y2);
          else this._context.moveTo(x2, y2);
          break;
        }
        case 1:
          this._point = 2;
        // falls through
        default: {
          if (this._x) this._context.bezierCurveTo(this._x0 = (this._x0 + x2) / 2, this._y0, this._x0, y2, x2, y2);
          else this._context.bezierCurveTo(this._x0, this._y0 = (this._y0 + y2) / 2, x2, this._y0, x2, y2);
          break;
        }
      }
      this._x0 = x2, this._y0 = y2;
    }
  };
  function bumpX(context) {
    return new Bump(context, true);
  }
  function bumpY(context) {
    return new Bump(context, false);
  }
  var sqrt3$2 = sqrt2(3);
  var asterisk = {
    draw(context, size) {
      const r = sqrt2(size + min2(size / 28, 0.75)) * 0.59436;
      const t = r / 2;
      const u = t * sqrt3$2;
      context.moveTo(0, r);
      context.lineTo(0, -r);
      context.moveTo(-u, -t);
      context.lineTo(u, t);
      context.moveTo(-u, t);
      context.lineTo(u, -t);
    }
  };
  var circle = {
    draw(context, size) {
      const r = sqrt2(size / pi3);
      context.moveTo(r, 0);
      context.arc(0, 0, r, 0, tau3);
    }
  };
  var cross2 = {
    draw(context, size) {
      const r = sqrt2(size / 5) / 2;
      context.moveTo(-3 * r, -r);
      context.lineTo(-r, -r);
      context.lineTo(-r, -3 * r);
      context.lineTo(r, -3 * r);
      context.lineTo(r, -r);
      context.lineTo(3 * r, -r);
      context.lineTo(3 * r, r);
      context.lineTo(r, r);
      context.lineTo(r, 3 * r);
      context.lineTo(-r, 3 * r);
      context.lineTo(-r, r);
      context.lineTo(-3 * r, r);
      context.closePath();
    }
  };
  var tan30 = sqrt2(1 / 3);
  var tan30_2 = tan30 * 2;
  var diamond = {
    draw(context, size) {
      const y2 = sqrt2(size / tan30_2);
      const x2 = y2 * tan30;
      context.moveTo(0, -y2);
      context.lineTo(x2, 0);
      context.lineTo(0, y2);
      context.lineTo(-x2, 0);
      context.closePath();
    }
  };
  var diamond2 = {
    draw(context, size) {
      const r = sqrt2(size) * 0.62625;
      context.moveTo(0, -r);
      context.lineTo(r, 0);
      context.lineTo(0, r);
      context.lineTo(-r, 0);
      context.closePath();
    }
  };
  var plus = {
    draw(context, size) {
      const r = sqrt2(size - min2(size / 7, 2)) * 0.87559;
      context.moveTo(-r, 0);
      context.lineTo(r, 0);
      context.moveTo(0, r);
      context.lineTo(0, -r);
    }
  };
  var square = {
    draw(context, size) {
      const w = sqrt2(size);
      const x2 = -w / 2;
      context.rect(x2, x2, w, w);
    }
  };
  var square2 = {
    draw(context, size) {
      const r = sqrt2(size) * 0.4431;
      context.moveTo(r, r);
      context.lineTo(r, -r);
      context.lineTo(-r, -r);
      context.lineTo(-r, r);
      context.closePath();
    }
  };
  var ka = 0.8908130915292852;
  var kr = sin2(pi3 / 10) / sin2(7 * pi3 / 10);
  var kx = sin2(tau3 / 10) * kr;
  var ky = -cos2(tau3 / 10) * kr;
  var star = {
    draw(context, size) {
      const r = sqrt2(size * ka);
      const x2 = kx * r;
      const y2 = ky * r;
      context.moveTo(0, -r);
      context.lineTo(x2, y2);
      for (let i = 1; i < 5; ++i) {
        const a2 = tau3 * i / 5;
        const c3 = cos2(a2);
        const s2 = sin2(a2);
        context.lineTo(s2 * r, -c3 * r);
        context.lineTo(c3 * x2 - s2 * y2, s2 * x2 + c3 * y2);
      }
      context.closePath();
    }
  };
  var sqrt3$1 = sqrt2(3);
  var triangle = {
    draw(context, size) {
      const y2 = -sqrt2(size / (sqrt3$1 * 3));
      context.moveTo(0, y2 * 2);
      context.lineTo(-sqrt3$1 * y2, -y2);
      context.lineTo(sqrt3$1 * y2, -y2);
      context.closePath();
    }
  };
  var sqrt3 = sqrt2(3);
  var triangle2 = {
    draw(context, size) {
      const s2 = sqrt2(size) * 0.6824;
      const t = s2 / 2;
      const u = s2 * sqrt3 / 2;
      context.moveTo(0, -s2);
      context.lineTo(u, t);
      context.lineTo(-u, t);
      context.closePath();
    }
  };
  var c2 = -0.5;
  var s = sqrt2(3) / 2;
  var k = 1 / sqrt2(12);
  var a = (k / 2 + 1) * 3;
  var wye = {
    draw(context, size) {
      const r = sqrt2(size / a);
      const x02 = r / 2, y02 = r * k;
      const x12 = x02, y12 = r * k + r;
      const x2 = -x12, y2 = y12;
      context.moveTo(x02, y02);
      context.lineTo(x12, y12);
      context.lineTo(x2, y2);
      context.lineTo(c2 * x02 - s * y02, s * x02 + c2 * y02);
      context.lineTo(c2 * x12 - s * y12, s * x12 + c2 * y12);
      context.lineTo(c2 * x2 - s * y2, s * x2 + c2 * y2);
      context.lineTo(c2 * x02 + s * y02, c2 * y02 - s * x02);
      context.lineTo(c2 * x12 + s * y12, c2 * y12 - s * x12);
      context.lineTo(c2 * x2 + s * y2, c2 * y2 - s * x2);
      context.closePath();
    }
  };
  var times = {
    draw(context, size) {
      const r = sqrt2(size - min2(size / 6, 1.7)) * 0.6189;
      context.moveTo(-r, -r);
      context.lineTo(r, r);
      context.moveTo(-r, r);
      context.lineTo(r, -r);
    }
  };
  var symbolsFill = [
    circle,
    cross2,
    diamond,
    square,
    star,
    triangle,
    wye
  ];
  var symbolsStroke = [
    circle,
    plus,
    times,
    triangle2,
    asterisk,
    square2,
    diamond2
  ];
  function noop2() {
  }
  function point$3(that, x2, y2) {
    that._context.bezierCurveTo(
      (2 * that._x0 + that._x1) / 3,
      (2 * that._y0 + that._y1) / 3,
      (that._x0 + 2 * that._x1) / 3,
      (that._y0 + 2 * that._y1) / 3,
      (that._x0 + 4 * that._x1 + x2) / 6,
      (that._y0 + 4 * that._y1 + y2) / 6
    );
  }
  function Basis(context) {
    this._context = context;
  }
  Basis.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._y0 = this._y1 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 3:
          point$3(this, this._x1, this._y1);
        // falls through
        case 2:
          this._context.lineTo(this._x1, this._y1);
          break;
      }
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
          this._context.lineTo((5 * this._x0 + this._x1) / 6, (5 * this._y0 + this._y1) / 6);
        // falls through
        default:
          point$3(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = x2;
      this._y0 = this._y1, this._y1 = y2;
    }
  };
  function basis2(context) {
    return new Basis(context);
  }
  function BasisClosed(context) {
    this._context = context;
  }
  BasisClosed.prototype = {
    areaStart: noop2,
    areaEnd: noop2,
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._x3 = this._x4 = this._y0 = this._y1 = this._y2 = this._y3 = this._y4 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 1: {
          this._context.moveTo(this._x2, this._y2);
          this._context.closePath();
          break;
        }
        case 2: {
          this._context.moveTo((this._x2 + 2 * this._x3) / 3, (this._y2 + 2 * this._y3) / 3);
          this._context.lineTo((this._x3 + 2 * this._x2) / 3, (this._y3 + 2 * this._y2) / 3);
          this._context.closePath();
          break;
        }
        case 3: {
          this.point(this._x2, this._y2);
          this.point(this._x3, this._y3);
          this.point(this._x4, this._y4);
          break;
        }
      }
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._x2 = x2, this._y2 = y2;
          break;
        case 1:
          this._point = 2;
          this._x3 = x2, this._y3 = y2;
          break;
        case 2:
          this._point = 3;
          this._x4 = x2, this._y4 = y2;
          this._context.moveTo((this._x0 + 4 * this._x1 + x2) / 6, (this._y0 + 4 * this._y1 + y2) / 6);
          break;
        default:
          point$3(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = x2;
      this._y0 = this._y1, this._y1 = y2;
    }
  };
  function basisClosed2(context) {
    return new BasisClosed(context);
  }
  function BasisOpen(context) {
    this._context = context;
  }
  BasisOpen.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._y0 = this._y1 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      if (this._line || this._line !== 0 && this._point === 3) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
          var x02 = (this._x0 + 4 * this._x1 + x2) / 6, y02 = (this._y0 + 4 * this._y1 + y2) / 6;
          this._line ? this._context.lineTo(x02, y02) : this._context.moveTo(x02, y02);
          break;
        case 3:
          this._point = 4;
        // falls through
        default:
          point$3(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = x2;
      this._y0 = this._y1, this._y1 = y2;
    }
  };
  function basisOpen(context) {
    return new BasisOpen(context);
  }
  function Bundle(context, beta) {
    this._basis = new Basis(context);
    this._beta = beta;
  }
  Bundle.prototype = {
    lineStart: function() {
      this._x = [];
      this._y = [];
      this._basis.lineStart();
    },
    lineEnd: function() {
      var x2 = this._x, y2 = this._y, j = x2.length - 1;
      if (j > 0) {
        var x02 = x2[0], y02 = y2[0], dx = x2[j] - x02, dy = y2[j] - y02, i = -1, t;
        while (++i <= j) {
          t = i / j;
          this._basis.point(
            this._beta * x2[i] + (1 - this._beta) * (x02 + t * dx),
            this._beta * y2[i] + (1 - this._beta) * (y02 + t * dy)
          );
        }
      }
      this._x = this._y = null;
      this._basis.lineEnd();
    },
    point: function(x2, y2) {
      this._x.push(+x2);
      this._y.push(+y2);
    }
  };
  var bundle = (function custom(beta) {
    function bundle2(context) {
      return beta === 1 ? new Basis(context) : new Bundle(context, beta);
    }
    bundle2.beta = function(beta2) {
      return custom(+beta2);
    };
    return bundle2;
  })(0.85);
  function point$2(that, x2, y2) {
    that._context.bezierCurveTo(
      that._x1 + that._k * (that._x2 - that._x0),
      that._y1 + that._k * (that._y2 - that._y0),
      that._x2 + that._k * (that._x1 - x2),
      that._y2 + that._k * (that._y1 - y2),
      that._x2,
      that._y2
    );
  }
  function Cardinal(context, tension) {
    this._context = context;
    this._k = (1 - tension) / 6;
  }
  Cardinal.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._y0 = this._y1 = this._y2 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 2:
          this._context.lineTo(this._x2, this._y2);
          break;
        case 3:
          point$2(this, this._x1, this._y1);
          break;
      }
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
          this._x1 = x2, this._y1 = y2;
          break;
        case 2:
          this._point = 3;
        // falls through
        default:
          point$2(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var cardinal = (function custom2(tension) {
    function cardinal2(context) {
      return new Cardinal(context, tension);
    }
    cardinal2.tension = function(tension2) {
      return custom2(+tension2);
    };
    return cardinal2;
  })(0);
  function CardinalClosed(context, tension) {
    this._context = context;
    this._k = (1 - tension) / 6;
  }
  CardinalClosed.prototype = {
    areaStart: noop2,
    areaEnd: noop2,
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._x3 = this._x4 = this._x5 = this._y0 = this._y1 = this._y2 = this._y3 = this._y4 = this._y5 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 1: {
          this._context.moveTo(this._x3, this._y3);
          this._context.closePath();
          break;
        }
        case 2: {
          this._context.lineTo(this._x3, this._y3);
          this._context.closePath();
          break;
        }
        case 3: {
          this.point(this._x3, this._y3);
          this.point(this._x4, this._y4);
          this.point(this._x5, this._y5);
          break;
        }
      }
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._x3 = x2, this._y3 = y2;
          break;
        case 1:
          this._point = 2;
          this._context.moveTo(this._x4 = x2, this._y4 = y2);
          break;
        case 2:
          this._point = 3;
          this._x5 = x2, this._y5 = y2;
          break;
        default:
          point$2(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var cardinalClosed = (function custom3(tension) {
    function cardinal2(context) {
      return new CardinalClosed(context, tension);
    }
    cardinal2.tension = function(tension2) {
      return custom3(+tension2);
    };
    return cardinal2;
  })(0);
  function CardinalOpen(context, tension) {
    this._context = context;
    this._k = (1 - tension) / 6;
  }
  CardinalOpen.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._y0 = this._y1 = this._y2 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      if (this._line || this._line !== 0 && this._point === 3) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
          this._line ? this._context.lineTo(this._x2, this._y2) : this._context.moveTo(this._x2, this._y2);
          break;
        case 3:
          this._point = 4;
        // falls through
        default:
          point$2(this, x2, y2);
          break;
      }
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var cardinalOpen = (function custom4(tension) {
    function cardinal2(context) {
      return new CardinalOpen(context, tension);
    }
    cardinal2.tension = function(tension2) {
      return custom4(+tension2);
    };
    return cardinal2;
  })(0);
  function point$1(that, x2, y2) {
    var x12 = that._x1, y12 = that._y1, x22 = that._x2, y22 = that._y2;
    if (that._l01_a > epsilon5) {
      var a2 = 2 * that._l01_2a + 3 * that._l01_a * that._l12_a + that._l12_2a, n = 3 * that._l01_a * (that._l01_a + that._l12_a);
      x12 = (x12 * a2 - that._x0 * that._l12_2a + that._x2 * that._l01_2a) / n;
      y12 = (y12 * a2 - that._y0 * that._l12_2a + that._y2 * that._l01_2a) / n;
    }
    if (that._l23_a > epsilon5) {
      var b = 2 * that._l23_2a + 3 * that._l23_a * that._l12_a + that._l12_2a, m = 3 * that._l23_a * (that._l23_a + that._l12_a);
      x22 = (x22 * b + that._x1 * that._l23_2a - x2 * that._l12_2a) / m;
      y22 = (y22 * b + that._y1 * that._l23_2a - y2 * that._l12_2a) / m;
    }
    that._context.bezierCurveTo(x12, y12, x22, y22, that._x2, that._y2);
  }
  function CatmullRom(context, alpha) {
    this._context = context;
    this._alpha = alpha;
  }
  CatmullRom.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._y0 = this._y1 = this._y2 = NaN;
      this._l01_a = this._l12_a = this._l23_a = this._l01_2a = this._l12_2a = this._l23_2a = this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 2:
          this._context.lineTo(this._x2, this._y2);
          break;
        case 3:
          this.point(this._x2, this._y2);
          break;
      }
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      if (this._point) {
        var x23 = this._x2 - x2, y23 = this._y2 - y2;
        this._l23_a = Math.sqrt(this._l23_2a = Math.pow(x23 * x23 + y23 * y23, this._alpha));
      }
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
        // falls through
        default:
          point$1(this, x2, y2);
          break;
      }
      this._l01_a = this._l12_a, this._l12_a = this._l23_a;
      this._l01_2a = this._l12_2a, this._l12_2a = this._l23_2a;
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var catmullRom = (function custom5(alpha) {
    function catmullRom2(context) {
      return alpha ? new CatmullRom(context, alpha) : new Cardinal(context, 0);
    }
    catmullRom2.alpha = function(alpha2) {
      return custom5(+alpha2);
    };
    return catmullRom2;
  })(0.5);
  function CatmullRomClosed(context, alpha) {
    this._context = context;
    this._alpha = alpha;
  }
  CatmullRomClosed.prototype = {
    areaStart: noop2,
    areaEnd: noop2,
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._x3 = this._x4 = this._x5 = this._y0 = this._y1 = this._y2 = this._y3 = this._y4 = this._y5 = NaN;
      this._l01_a = this._l12_a = this._l23_a = this._l01_2a = this._l12_2a = this._l23_2a = this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 1: {
          this._context.moveTo(this._x3, this._y3);
          this._context.closePath();
          break;
        }
        case 2: {
          this._context.lineTo(this._x3, this._y3);
          this._context.closePath();
          break;
        }
        case 3: {
          this.point(this._x3, this._y3);
          this.point(this._x4, this._y4);
          this.point(this._x5, this._y5);
          break;
        }
      }
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      if (this._point) {
        var x23 = this._x2 - x2, y23 = this._y2 - y2;
        this._l23_a = Math.sqrt(this._l23_2a = Math.pow(x23 * x23 + y23 * y23, this._alpha));
      }
      switch (this._point) {
        case 0:
          this._point = 1;
          this._x3 = x2, this._y3 = y2;
          break;
        case 1:
          this._point = 2;
          this._context.moveTo(this._x4 = x2, this._y4 = y2);
          break;
        case 2:
          this._point = 3;
          this._x5 = x2, this._y5 = y2;
          break;
        default:
          point$1(this, x2, y2);
          break;
      }
      this._l01_a = this._l12_a, this._l12_a = this._l23_a;
      this._l01_2a = this._l12_2a, this._l12_2a = this._l23_2a;
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var catmullRomClosed = (function custom6(alpha) {
    function catmullRom2(context) {
      return alpha ? new CatmullRomClosed(context, alpha) : new CardinalClosed(context, 0);
    }
    catmullRom2.alpha = function(alpha2) {
      return custom6(+alpha2);
    };
    return catmullRom2;
  })(0.5);
  function CatmullRomOpen(context, alpha) {
    this._context = context;
    this._alpha = alpha;
  }
  CatmullRomOpen.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._x2 = this._y0 = this._y1 = this._y2 = NaN;
      this._l01_a = this._l12_a = this._l23_a = this._l01_2a = this._l12_2a = this._l23_2a = this._point = 0;
    },
    lineEnd: function() {
      if (this._line || this._line !== 0 && this._point === 3) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      if (this._point) {
        var x23 = this._x2 - x2, y23 = this._y2 - y2;
        this._l23_a = Math.sqrt(this._l23_2a = Math.pow(x23 * x23 + y23 * y23, this._alpha));
      }
      switch (this._point) {
        case 0:
          this._point = 1;
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
          this._line ? this._context.lineTo(this._x2, this._y2) : this._context.moveTo(this._x2, this._y2);
          break;
        case 3:
          this._point = 4;
        // falls through
        default:
          point$1(this, x2, y2);
          break;
      }
      this._l01_a = this._l12_a, this._l12_a = this._l23_a;
      this._l01_2a = this._l12_2a, this._l12_2a = this._l23_2a;
      this._x0 = this._x1, this._x1 = this._x2, this._x2 = x2;
      this._y0 = this._y1, this._y1 = this._y2, this._y2 = y2;
    }
  };
  var catmullRomOpen = (function custom7(alpha) {
    function catmullRom2(context) {
      return alpha ? new CatmullRomOpen(context, alpha) : new CardinalOpen(context, 0);
    }
    catmullRom2.alpha = function(alpha2) {
      return custom7(+alpha2);
    };
    return catmullRom2;
  })(0.5);
  function LinearClosed(context) {
    this._context = context;
  }
  LinearClosed.prototype = {
    areaStart: noop2,
    areaEnd: noop2,
    lineStart: function() {
      this._point = 0;
    },
    lineEnd: function() {
      if (this._point) this._context.closePath();
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      if (this._point) this._context.lineTo(x2, y2);
      else this._point = 1, this._context.moveTo(x2, y2);
    }
  };
  function linearClosed(context) {
    return new LinearClosed(context);
  }
  function sign2(x2) {
    return x2 < 0 ? -1 : 1;
  }
  function slope3(that, x2, y2) {
    var h0 = that._x1 - that._x0, h1 = x2 - that._x1, s0 = (that._y1 - that._y0) / (h0 || h1 < 0 && -0), s1 = (y2 - that._y1) / (h1 || h0 < 0 && -0), p = (s0 * h1 + s1 * h0) / (h0 + h1);
    return (sign2(s0) + sign2(s1)) * Math.min(Math.abs(s0), Math.abs(s1), 0.5 * Math.abs(p)) || 0;
  }
  function slope2(that, t) {
    var h = that._x1 - that._x0;
    return h ? (3 * (that._y1 - that._y0) / h - t) / 2 : t;
  }
  function point2(that, t03, t13) {
    var x02 = that._x0, y02 = that._y0, x12 = that._x1, y12 = that._y1, dx = (x12 - x02) / 3;
    that._context.bezierCurveTo(x02 + dx, y02 + dx * t03, x12 - dx, y12 - dx * t13, x12, y12);
  }
  function MonotoneX(context) {
    this._context = context;
  }
  MonotoneX.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x0 = this._x1 = this._y0 = this._y1 = this._t0 = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      switch (this._point) {
        case 2:
          this._context.lineTo(this._x1, this._y1);
          break;
        case 3:
          point2(this, this._t0, slope2(this, this._t0));
          break;
      }
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      var t13 = NaN;
      x2 = +x2, y2 = +y2;
      if (x2 === this._x1 && y2 === this._y1) return;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
          break;
        case 2:
          this._point = 3;
          point2(this, slope2(this, t13 = slope3(this, x2, y2)), t13);
          break;
        default:
          point2(this, this._t0, t13 = slope3(this, x2, y2));
          break;
      }
      this._x0 = this._x1, this._x1 = x2;
      this._y0 = this._y1, this._y1 = y2;
      this._t0 = t13;
    }
  };
  function MonotoneY(context) {
    this._context = new ReflectContext(context);
  }
  (MonotoneY.prototype = Object.create(MonotoneX.prototype)).point = function(x2, y2) {
    MonotoneX.prototype.point.call(this, y2, x2);
  };
  function ReflectContext(context) {
    this._context = context;
  }
  ReflectContext.prototype = {
    moveTo: function(x2, y2) {
      this._context.moveTo(y2, x2);
    },
    closePath: function() {
      this._context.closePath();
    },
    lineTo: function(x2, y2) {
      this._context.lineTo(y2, x2);
    },
    bezierCurveTo: function(x12, y12, x2, y2, x3, y3) {
      this._context.bezierCurveTo(y12, x12, y2, x2, y3, x3);
    }
  };
  function monotoneX(context) {
    return new MonotoneX(context);
  }
  function monotoneY(context) {
    return new MonotoneY(context);
  }
  function Natural(context) {
    this._context = context;
  }
  Natural.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x = [];
      this._y = [];
    },
    lineEnd: function() {
      var x2 = this._x, y2 = this._y, n = x2.length;
      if (n) {
        this._line ? this._context.lineTo(x2[0], y2[0]) : this._context.moveTo(x2[0], y2[0]);
        if (n === 2) {
          this._context.lineTo(x2[1], y2[1]);
        } else {
          var px = controlPoints(x2), py = controlPoints(y2);
          for (var i0 = 0, i1 = 1; i1 < n; ++i0, ++i1) {
            this._context.bezierCurveTo(px[0][i0], py[0][i0], px[1][i0], py[1][i0], x2[i1], y2[i1]);
          }
        }
      }
      if (this._line || this._line !== 0 && n === 1) this._context.closePath();
      this._line = 1 - this._line;
      this._x = this._y = null;
    },
    point: function(x2, y2) {
      this._x.push(+x2);
      this._y.push(+y2);
    }
  };
  function controlPoints(x2) {
    var i, n = x2.length - 1, m, a2 = new Array(n), b = new Array(n), r = new Array(n);
    a2[0] = 0, b[0] = 2, r[0] = x2[0] + 2 * x2[1];
    for (i = 1; i < n - 1; ++i) a2[i] = 1, b[i] = 4, r[i] = 4 * x2[i] + 2 * x2[i + 1];
    a2[n - 1] = 2, b[n - 1] = 7, r[n - 1] = 8 * x2[n - 1] + x2[n];
    for (i = 1; i < n; ++i) m = a2[i] / b[i - 1], b[i] -= m, r[i] -= m * r[i - 1];
    a2[n - 1] = r[n - 1] / b[n - 1];
    for (i = n - 2; i >= 0; --i) a2[i] = (r[i] - a2[i + 1]) / b[i];
    b[n - 1] = (x2[n] + a2[n - 1]) / 2;
    for (i = 0; i < n - 1; ++i) b[i] = 2 * x2[i + 1] - a2[i + 1];
    return [a2, b];
  }
  function natural(context) {
    return new Natural(context);
  }
  function Step(context, t) {
    this._context = context;
    this._t = t;
  }
  Step.prototype = {
    areaStart: function() {
      this._line = 0;
    },
    areaEnd: function() {
      this._line = NaN;
    },
    lineStart: function() {
      this._x = this._y = NaN;
      this._point = 0;
    },
    lineEnd: function() {
      if (0 < this._t && this._t < 1 && this._point === 2) this._context.lineTo(this._x, this._y);
      if (this._line || this._line !== 0 && this._point === 1) this._context.closePath();
      if (this._line >= 0) this._t = 1 - this._t, this._line = 1 - this._line;
    },
    point: function(x2, y2) {
      x2 = +x2, y2 = +y2;
      switch (this._point) {
        case 0:
          this._point = 1;
          this._line ? this._context.lineTo(x2, y2) : this._context.moveTo(x2, y2);
          break;
        case 1:
          this._point = 2;
        // falls through
        default: {
          if (this._t <= 0) {
            this._context.lineTo(this._x, y2);
            this._context.lineTo(x2, y2);
          } else {
            var x12 = this._x * (1 - this._t) + x2 * this._t;
            this._context.lineTo(x12, this._y);
            this._context.lineTo(x12, y2);
          }
          break;
        }
      }
      this._x = x2, this._y = y2;
    }
  };
  function step(context) {
    return new Step(context, 0.5);
  }
  function stepBefore(context) {
    return new Step(context, 0);
  }
  function stepAfter(context) {
    return new Step(context, 1);
  }

  // node_modules/@observablehq/plot/dist/plot.js
  function defined(x2) {
    return x2 != null && !Number.isNaN(x2);
  }
  function ascendingDefined2(a2, b) {
    return +defined(b) - +defined(a2) || ascending(a2, b);
  }
  function descendingDefined(a2, b) {
    return +defined(b) - +defined(a2) || descending(a2, b);
  }
  function nonempty(x2) {
    return x2 != null && `${x2}` !== "";
  }
  function finite$1(x2) {
    return isFinite(x2) ? x2 : NaN;
  }
  function positive(x2) {
    return x2 > 0 && isFinite(x2) ? x2 : NaN;
  }
  function negative(x2) {
    return x2 < 0 && isFinite(x2) ? x2 : NaN;
  }
  function format2(date3, fallback) {
    if (!(date3 instanceof Date)) date3 = /* @__PURE__ */ new Date(+date3);
    if (isNaN(date3)) return typeof fallback === "function" ? fallback(date3) : fallback;
    const hours = date3.getUTCHours();
    const minutes = date3.getUTCMinutes();
    const seconds2 = date3.getUTCSeconds();
    const milliseconds2 = date3.getUTCMilliseconds();
    return `${formatYear2(date3.getUTCFullYear())}-${pad2(date3.getUTCMonth() + 1, 2)}-${pad2(date3.getUTCDate(), 2)}${hours || minutes || seconds2 || milliseconds2 ? `T${pad2(hours, 2)}:${pad2(minutes, 2)}${seconds2 || milliseconds2 ? `:${pad2(seconds2, 2)}${milliseconds2 ? `.${pad2(milliseconds2, 3)}` : ``}` : ``}Z` : ``}`;
  }
  function formatYear2(year) {
    return year < 0 ? `-${pad2(-year, 6)}` : year > 9999 ? `+${pad2(year, 6)}` : pad2(year, 4);
  }
  function pad2(value2, width) {
    return `${value2}`.padStart(width, "0");
  }
  var re2 = /^(?:[-+]\d{2})?\d{4}(?:-\d{2}(?:-\d{2})?)?(?:T\d{2}:\d{2}(?::\d{2}(?:\.\d{3})?)?(?:Z|[-+]\d{2}:?\d{2})?)?$/;
  function parse(string3, fallback) {
    if (!re2.test(string3 += "")) return typeof fallback === "function" ? fallback(string3) : fallback;
    return new Date(string3);
  }
  function orderof(values2) {
    if (values2 == null) return;
    const first2 = values2[0];
    const last = values2[values2.length - 1];
    return descending(first2, last);
  }
  var durationSecond2 = 1e3;
  var durationMinute2 = durationSecond2 * 60;
  var durationHour2 = durationMinute2 * 60;
  var durationDay2 = durationHour2 * 24;
  var durationWeek2 = durationDay2 * 7;
  var durationMonth2 = durationDay2 * 30;
  var durationYear2 = durationDay2 * 365;
  var tickIntervals = [
    ["millisecond", 1],
    ["2 milliseconds", 2],
    ["5 milliseconds", 5],
    ["10 milliseconds", 10],
    ["20 milliseconds", 20],
    ["50 milliseconds", 50],
    ["100 milliseconds", 100],
    ["200 milliseconds", 200],
    ["500 milliseconds", 500],
    ["second", durationSecond2],
    ["5 seconds", 5 * durationSecond2],
    ["15 seconds", 15 * durationSecond2],
    ["30 seconds", 30 * durationSecond2],
    ["minute", durationMinute2],
    ["5 minutes", 5 * durationMinute2],
    ["15 minutes", 15 * durationMinute2],
    ["30 minutes", 30 * durationMinute2],
    ["hour", durationHour2],
    ["3 hours", 3 * durationHour2],
    ["6 hours", 6 * durationHour2],
    ["12 hours", 12 * durationHour2],
    ["day", durationDay2],
    ["2 days", 2 * durationDay2],
    ["week", durationWeek2],
    ["2 weeks", 2 * durationWeek2],
    // https://github.com/d3/d3-time/issues/46
    ["month", durationMonth2],
    ["3 months", 3 * durationMonth2],
    ["6 months", 6 * durationMonth2],
    // https://github.com/d3/d3-time/issues/46
    ["year", durationYear2],
    ["2 years", 2 * durationYear2],
    ["5 years", 5 * durationYear2],
    ["10 years", 10 * durationYear2],
    ["20 years", 20 * durationYear2],
    ["50 years", 50 * durationYear2],
    ["100 years", 100 * durationYear2]
    // TODO generalize to longer time scales
  ];
  var durations = /* @__PURE__ */ new Map([
    ["second", durationSecond2],
    ["minute", durationMinute2],
    ["hour", durationHour2],
    ["day", durationDay2],
    ["monday", durationWeek2],
    ["tuesday", durationWeek2],
    ["wednesday", durationWeek2],
    ["thursday", durationWeek2],
    ["friday", durationWeek2],
    ["saturday", durationWeek2],
    ["sunday", durationWeek2],
    ["week", durationWeek2],
    ["month", durationMonth2],
    ["year", durationYear2]
  ]);
  var timeIntervals = /* @__PURE__ */ new Map([
    ["second", second],
    ["minute", timeMinute],
    ["hour", timeHour],
    ["day", timeDay],
    // https://github.com/d3/d3-time/issues/62
    ["monday", timeMonday],
    ["tuesday", timeTuesday],
    ["wednesday", timeWednesday],
    ["thursday", timeThursday],
    ["friday", timeFriday],
    ["saturday", timeSaturday],
    ["sunday", timeSunday],
    ["week", timeSunday],
    ["month", timeMonth],
    ["year", timeYear]
  ]);
  var utcIntervals = /* @__PURE__ */ new Map([
    ["second", second],
    ["minute", utcMinute],
    ["hour", utcHour],
    ["day", unixDay],
    ["monday", utcMonday],
    ["tuesday", utcTuesday],
    ["wednesday", utcWednesday],
    ["thursday", utcThursday],
    ["friday", utcFriday],
    ["saturday", utcSaturday],
    ["sunday", utcSunday],
    ["week", utcSunday],
    ["month", utcMonth],
    ["year", utcYear]
  ]);
  var intervalDuration = /* @__PURE__ */ Symbol("intervalDuration");
  var intervalType = /* @__PURE__ */ Symbol("intervalType");
  for (const [name, interval] of timeIntervals) {
    interval[intervalDuration] = durations.get(name);
    interval[intervalType] = "time";
  }
  for (const [name, interval] of utcIntervals) {
    interval[intervalDuration] = durations.get(name);
    interval[intervalType] = "utc";
  }
  var utcFormatIntervals = [
    ["year", utcYear, "utc"],
    ["month", utcMonth, "utc"],
    ["day", unixDay, "utc", 6 * durationMonth2],
    ["hour", utcHour, "utc", 3 * durationDay2],
    ["minute", utcMinute, "utc", 6 * durationHour2],
    ["second", second, "utc", 30 * durationMinute2]
  ];
  var timeFormatIntervals = [
    ["year", timeYear, "time"],
    ["month", timeMonth, "time"],
    ["day", timeDay, "time", 6 * durationMonth2],
    ["hour", timeHour, "time", 3 * durationDay2],
    ["minute", timeMinute, "time", 6 * durationHour2],
    ["second", second, "time", 30 * durationMinute2]
  ];
  var formatIntervals = [
    utcFormatIntervals[0],
    timeFormatIntervals[0],
    utcFormatIntervals[1],
    timeFormatIntervals[1],
    utcFormatIntervals[2],
    timeFormatIntervals[2],
    // Below day, local time typically has an hourly offset from UTC and hence the
    // two are aligned and indistinguishable; therefore, we only consider UTC, and
    // we don’t consider these if the domain only has a single value.
    ...utcFormatIntervals.slice(3)
  ];
  function parseTimeInterval(input) {
    let name = `${input}`.toLowerCase();
    if (name.endsWith("s")) name = name.slice(0, -1);
    let period = 1;
    const match = /^(?:(\d+)\s+)/.exec(name);
    if (match) {
      name = name.slice(match[0].length);
      period = +match[1];
    }
    switch (name) {
      case "quarter":
        name = "month";
        period *= 3;
        break;
      case "half":
        name = "month";
        period *= 6;
        break;
    }
    let interval = utcIntervals.get(name);
    if (!interval) throw new Error(`unknown interval: ${input}`);
    if (period > 1 && !interval.every) throw new Error(`non-periodic interval: ${name}`);
    return [name, period];
  }
  function timeInterval2(input) {
    return asInterval(parseTimeInterval(input), "time");
  }
  function utcInterval(input) {
    return asInterval(parseTimeInterval(input), "utc");
  }
  function asInterval([name, period], type) {
    let interval = (type === "time" ? timeIntervals : utcIntervals).get(name);
    if (period > 1) {
      interval = interval.every(period);
      interval[intervalDuration] = durations.get(name) * period;
      interval[intervalType] = type;
    }
    return interval;
  }
  function generalizeTimeInterval(interval, n) {
    if (!(n > 1)) return;
    const duration = interval[intervalDuration];
    if (!tickIntervals.some(([, d]) => d === duration)) return;
    if (duration % durationDay2 === 0 && durationDay2 < duration && duration < durationMonth2) return;
    const [i] = tickIntervals[bisector(([, step2]) => Math.log(step2)).center(tickIntervals, Math.log(duration * n))];
    return (interval[intervalType] === "time" ? timeInterval2 : utcInterval)(i);
  }
  function formatTimeInterval(name, type, anchor) {
    const format3 = type === "time" ? timeFormat : utcFormat;
    if (anchor == null) {
      return format3(
        name === "year" ? "%Y" : name === "month" ? "%Y-%m" : name === "day" ? "%Y-%m-%d" : name === "hour" || name === "minute" ? "%Y-%m-%dT%H:%M" : name === "second" ? "%Y-%m-%dT%H:%M:%S" : "%Y-%m-%dT%H:%M:%S.%L"
      );
    }
    const template2 = getTimeTemplate(anchor);
    switch (name) {
      case "millisecond":
        return formatConditional(format3(".%L"), format3(":%M:%S"), template2);
      case "second":
        return formatConditional(format3(":%S"), format3("%-I:%M"), template2);
      case "minute":
        return formatConditional(format3("%-I:%M"), format3("%p"), template2);
      case "hour":
        return formatConditional(format3("%-I %p"), format3("%b %-d"), template2);
      case "day":
        return formatConditional(format3("%-d"), format3("%b"), template2);
      case "month":
        return formatConditional(format3("%b"), format3("%Y"), template2);
      case "year":
        return format3("%Y");
    }
    throw new Error("unable to format time ticks");
  }
  function getTimeTemplate(anchor) {
    return anchor === "left" || anchor === "right" ? (f1, f2) => `
${f1}
${f2}` : anchor === "top" ? (f1, f2) => `${f2}
${f1}` : (f1, f2) => `${f1}
${f2}`;
  }
  function getFormatIntervals(type) {
    return type === "time" ? timeFormatIntervals : type === "utc" ? utcFormatIntervals : formatIntervals;
  }
  function inferTimeFormat(type, dates, anchor) {
    const step2 = max(pairs(dates, (a2, b) => Math.abs(b - a2)));
    if (step2 < 1e3) return formatTimeInterval("millisecond", "utc", anchor);
    for (const [name, interval, intervalType2, maxStep] of getFormatIntervals(type)) {
      if (step2 > maxStep) break;
      if (name === "hour" && !step2) break;
      if (dates.every((d) => interval.floor(d) >= d)) return formatTimeInterval(name, intervalType2, anchor);
    }
  }
  function formatConditional(format1, format22, template2) {
    return (x2, i, X) => {
      const f1 = format1(x2, i);
      const f2 = format22(x2, i);
      const j = i - orderof(X);
      return i !== j && X[j] !== void 0 && f2 === format22(X[j], j) ? f1 : template2(f1, f2);
    };
  }
  var TypedArray = Object.getPrototypeOf(Uint8Array);
  var objectToString = Object.prototype.toString;
  function isArray(value2) {
    return value2 instanceof Array || value2 instanceof TypedArray;
  }
  function isNumberArray2(value2) {
    return value2 instanceof TypedArray && !isBigIntArray(value2);
  }
  function isNumberType(type) {
    return type?.prototype instanceof TypedArray && !isBigIntType(type);
  }
  function isBigIntArray(value2) {
    return value2 instanceof BigInt64Array || value2 instanceof BigUint64Array;
  }
  function isBigIntType(type) {
    return type === BigInt64Array || type === BigUint64Array;
  }
  var reindex = /* @__PURE__ */ Symbol("reindex");
  function valueof(data2, value2, type) {
    const valueType = typeof value2;
    return valueType === "string" ? isArrowTable(data2) ? maybeTypedArrowify(data2.getChild(value2), type) : maybeTypedMap(data2, field(value2), type) : valueType === "function" ? maybeTypedMap(data2, value2, type) : valueType === "number" || value2 instanceof Date || valueType === "boolean" ? map$1(data2, constant4(value2), type) : typeof value2?.transform === "function" ? maybeTypedArrayify(value2.transform(data2), type) : maybeTake(maybeTypedArrayify(value2, type), data2?.[reindex]);
  }
  function maybeTake(values2, index2) {
    return values2 != null && index2 ? take(values2, index2) : values2;
  }
  function maybeTypedMap(data2, f, type) {
    return map$1(data2, isNumberType(type) ? (d, i) => coerceNumber(f(d, i)) : f, type);
  }
  function maybeTypedArrayify(data2, type) {
    return type === void 0 ? arrayify2(data2) : isArrowVector(data2) ? maybeTypedArrowify(data2, type) : data2 instanceof type ? data2 : type.from(data2, isNumberType(type) && !isNumberArray2(data2) ? coerceNumber : void 0);
  }
  function maybeTypedArrowify(vector, type) {
    return vector == null ? vector : (type === void 0 || type === Array) && isArrowDateType(vector.type) ? coerceDates(vectorToArray(vector)) : maybeTypedArrayify(vectorToArray(vector), type);
  }
  function vectorToArray(vector) {
    return vector.nullCount ? vector.toJSON() : vector.toArray();
  }
  var singleton = [null];
  var field = (name) => (d) => {
    const v = d[name];
    return v === void 0 && d.type === "Feature" ? d.properties?.[name] : v;
  };
  var indexOf = { transform: range2 };
  var identity$13 = { transform: (d) => d };
  var one2 = () => 1;
  var yes = () => true;
  var string2 = (x2) => x2 == null ? x2 : `${x2}`;
  var number$12 = (x2) => x2 == null ? x2 : +x2;
  var first = (x2) => x2 ? x2[0] : void 0;
  var second2 = (x2) => x2 ? x2[1] : void 0;
  var constant4 = (x2) => () => x2;
  function percentile(reduce) {
    const p = +`${reduce}`.slice(1) / 100;
    return (I, f) => quantile(I, p, f);
  }
  function coerceNumbers(values2) {
    return isNumberArray2(values2) ? values2 : map$1(values2, coerceNumber, Float64Array);
  }
  function coerceNumber(x2) {
    return x2 == null ? NaN : Number(x2);
  }
  function coerceDates(values2) {
    return map$1(values2, coerceDate);
  }
  function coerceDate(x2) {
    return x2 instanceof Date && !isNaN(x2) ? x2 : typeof x2 === "string" ? parse(x2) : x2 == null || isNaN(x2 = Number(x2)) ? void 0 : new Date(x2);
  }
  function maybeColorChannel(value2, defaultValue) {
    if (value2 === void 0) value2 = defaultValue;
    return value2 === null ? [void 0, "none"] : isColor(value2) ? [void 0, value2] : [value2, void 0];
  }
  function maybeNumberChannel(value2, defaultValue) {
    if (value2 === void 0) value2 = defaultValue;
    return value2 === null || typeof value2 === "number" ? [void 0, value2] : [value2, void 0];
  }
  function maybeKeyword(input, name, allowed) {
    if (input != null) return keyword(input, name, allowed);
  }
  function keyword(input, name, allowed) {
    const i = `${input}`.toLowerCase();
    if (!allowed.includes(i)) throw new Error(`invalid ${name}: ${input}`);
    return i;
  }
  function dataify(data2) {
    return isArrowTable(data2) ? data2 : arrayify2(data2);
  }
  function arrayify2(values2) {
    if (values2 == null || isArray(values2)) return values2;
    if (isArrowVector(values2)) return maybeTypedArrowify(values2);
    if (isGeoJSON(values2)) {
      switch (values2.type) {
        case "FeatureCollection":
          return values2.features;
        case "GeometryCollection":
          return values2.geometries;
        default:
          return [values2];
      }
    }
    return Array.from(values2);
  }
  function isGeoJSON(x2) {
    switch (x2?.type) {
      case "FeatureCollection":
      case "GeometryCollection":
      case "Feature":
      case "LineString":
      case "MultiLineString":
      case "MultiPoint":
      case "MultiPolygon":
      case "Point":
      case "Polygon":
      case "Sphere":
        return true;
      default:
        return false;
    }
  }
  function map$1(values2, f, type = Array) {
    return values2 == null ? values2 : values2 instanceof type ? values2.map(f) : type.from(values2, f);
  }
  function slice3(values2, type = Array) {
    return values2 instanceof type ? values2.slice() : type.from(values2);
  }
  function hasX(options) {
    return options?.x !== void 0 || options?.x1 !== void 0 || options?.x2 !== void 0;
  }
  function hasY(options) {
    return options?.y !== void 0 || options?.y1 !== void 0 || options?.y2 !== void 0;
  }
  function hasXY(options) {
    return hasX(options) || hasY(options) || options?.interval !== void 0;
  }
  function isObject(option) {
    return option?.toString === objectToString;
  }
  function isScaleOptions(option) {
    return isObject(option) && (option.type !== void 0 || option.domain !== void 0);
  }
  function isOptions(option) {
    return isObject(option) && typeof option.transform !== "function";
  }
  function isDomainSort(sort3) {
    return isOptions(sort3) && sort3.value === void 0 && sort3.channel === void 0;
  }
  function maybeZero(x2, x12, x22, x3 = identity$13) {
    if (x12 === void 0 && x22 === void 0) {
      x12 = 0, x22 = x2 === void 0 ? x3 : x2;
    } else if (x12 === void 0) {
      x12 = x2 === void 0 ? 0 : x2;
    } else if (x22 === void 0) {
      x22 = x2 === void 0 ? 0 : x2;
    }
    return [x12, x22];
  }
  function maybeTuple(x2, y2) {
    return x2 === void 0 && y2 === void 0 ? [first, second2] : [x2, y2];
  }
  function maybeZ({ z, fill: fill2, stroke } = {}) {
    if (z === void 0) [z] = maybeColorChannel(fill2);
    if (z === void 0) [z] = maybeColorChannel(stroke);
    return z;
  }
  function lengthof(data2) {
    return isArray(data2) ? data2.length : data2?.numRows;
  }
  function range2(data2) {
    const n = lengthof(data2);
    const r = new Uint32Array(n);
    for (let i = 0; i < n; ++i) r[i] = i;
    return r;
  }
  function take(values2, index2) {
    return isArray(values2) ? map$1(index2, (i) => values2[i], values2.constructor) : map$1(index2, (i) => values2.at(i));
  }
  function subarray(I, i, j) {
    return I.subarray ? I.subarray(i, j) : I.slice(i, j);
  }
  function keyof2(value2) {
    return value2 !== null && typeof value2 === "object" ? value2.valueOf() : value2;
  }
  function maybeInput(key, options) {
    if (options[key] !== void 0) return options[key];
    switch (key) {
      case "x1":
      case "x2":
        key = "x";
        break;
      case "y1":
      case "y2":
        key = "y";
        break;
    }
    return options[key];
  }
  function column(source) {
    let value2;
    return [
      {
        transform: () => value2,
        label: labelof(source)
      },
      (v) => value2 = v
    ];
  }
  function maybeColumn(source) {
    return source == null ? [source] : column(source);
  }
  function labelof(value2, defaultValue) {
    return typeof value2 === "string" ? value2 : value2 && value2.label !== void 0 ? value2.label : defaultValue;
  }
  function mid(x12, x2) {
    return {
      transform(data2) {
        const X12 = x12.transform(data2);
        const X22 = x2.transform(data2);
        return isTemporal(X12) || isTemporal(X22) ? map$1(X12, (_, i) => new Date((+X12[i] + +X22[i]) / 2)) : map$1(X12, (_, i) => (+X12[i] + +X22[i]) / 2, Float64Array);
      },
      label: x12.label
    };
  }
  function maybeApplyInterval(V, scale) {
    const t = maybeIntervalTransform(scale?.interval, scale?.type);
    return t ? map$1(V, t) : V;
  }
  function maybeIntervalTransform(interval, type) {
    const i = maybeInterval(interval, type);
    return i && ((v) => defined(v) ? i.floor(v) : v);
  }
  function maybeInterval(interval, type) {
    if (interval == null) return;
    if (typeof interval === "number") return numberInterval(interval);
    if (typeof interval === "string") return (type === "time" ? timeInterval2 : utcInterval)(interval);
    if (typeof interval.floor !== "function") throw new Error("invalid interval; missing floor method");
    if (typeof interval.offset !== "function") throw new Error("invalid interval; missing offset method");
    return interval;
  }
  function numberInterval(interval) {
    interval = +interval;
    if (0 < interval && interval < 1 && Number.isInteger(1 / interval)) interval = -1 / interval;
    const n = Math.abs(interval);
    return interval < 0 ? {
      floor: (d) => Math.floor(d * n) / n,
      offset: (d, s2 = 1) => (d * n + Math.floor(s2)) / n,
      range: (lo, hi) => range(Math.ceil(lo * n), hi * n).map((x2) => x2 / n)
    } : {
      floor: (d) => Math.floor(d / n) * n,
      offset: (d, s2 = 1) => d + n * Math.floor(s2),
      range: (lo, hi) => range(Math.ceil(lo / n), hi / n).map((x2) => x2 * n)
    };
  }
  function maybeRangeInterval(interval, type) {
    interval = maybeInterval(interval, type);
    if (interval && typeof interval.range !== "function") throw new Error("invalid interval: missing range method");
    return interval;
  }
  function maybeNiceInterval(interval, type) {
    interval = maybeRangeInterval(interval, type);
    if (interval && typeof interval.ceil !== "function") throw new Error("invalid interval: missing ceil method");
    return interval;
  }
  function isTimeInterval(t) {
    return isInterval(t) && typeof t?.floor === "function" && t.floor() instanceof Date;
  }
  function isInterval(t) {
    return typeof t?.range === "function";
  }
  function maybeValue(value2) {
    return value2 === void 0 || isOptions(value2) ? value2 : { value: value2 };
  }
  function numberChannel(source) {
    return source == null ? null : {
      transform: (data2) => valueof(data2, source, Float64Array),
      label: labelof(source)
    };
  }
  function isIterable(value2) {
    return value2 && typeof value2[Symbol.iterator] === "function";
  }
  function isTextual(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      return typeof value2 !== "object" || value2 instanceof Date;
    }
  }
  function isOrdinal(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      const type = typeof value2;
      return type === "string" || type === "boolean";
    }
  }
  function isTemporal(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      return value2 instanceof Date;
    }
  }
  function isTemporalString(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      return typeof value2 === "string" && isNaN(value2) && parse(value2);
    }
  }
  function isNumericString(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      if (typeof value2 !== "string") return false;
      if (!value2.trim()) continue;
      return !isNaN(value2);
    }
  }
  function isNumeric(values2) {
    for (const value2 of values2) {
      if (value2 == null) continue;
      return typeof value2 === "number";
    }
  }
  function isYearIntegers(values2) {
    return isEvery(values2, isYearInteger);
  }
  function isYearInteger(value2) {
    return typeof value2 === "number" && Number.isInteger(value2) && 1500 <= value2 && value2 <= 2500;
  }
  function isEvery(values2, is) {
    let every;
    for (const value2 of values2) {
      if (value2 == null) continue;
      if (!is(value2)) return false;
      every = true;
    }
    return every;
  }
  var namedColors = new Set("none,currentcolor,transparent,aliceblue,antiquewhite,aqua,aquamarine,azure,beige,bisque,black,blanchedalmond,blue,blueviolet,brown,burlywood,cadetblue,chartreuse,chocolate,coral,cornflowerblue,cornsilk,crimson,cyan,darkblue,darkcyan,darkgoldenrod,darkgray,darkgreen,darkgrey,darkkhaki,darkmagenta,darkolivegreen,darkorange,darkorchid,darkred,darksalmon,darkseagreen,darkslateblue,darkslategray,darkslategrey,darkturquoise,darkviolet,deeppink,deepskyblue,dimgray,dimgrey,dodgerblue,firebrick,floralwhite,forestgreen,fuchsia,gainsboro,ghostwhite,gold,goldenrod,gray,green,greenyellow,grey,honeydew,hotpink,indianred,indigo,ivory,khaki,lavender,lavenderblush,lawngreen,lemonchiffon,lightblue,lightcoral,lightcyan,lightgoldenrodyellow,lightgray,lightgreen,lightgrey,lightpink,lightsalmon,lightseagreen,lightskyblue,lightslategray,lightslategrey,lightsteelblue,lightyellow,lime,limegreen,linen,magenta,maroon,mediumaquamarine,mediumblue,mediumorchid,mediumpurple,mediumseagreen,mediumslateblue,mediumspringgreen,mediumturquoise,mediumvioletred,midnightblue,mintcream,mistyrose,moccasin,navajowhite,navy,oldlace,olive,olivedrab,orange,orangered,orchid,palegoldenrod,palegreen,paleturquoise,palevioletred,papayawhip,peachpuff,peru,pink,plum,powderblue,purple,rebeccapurple,red,rosybrown,royalblue,saddlebrown,salmon,sandybrown,seagreen,seashell,sienna,silver,skyblue,slateblue,slategray,slategrey,snow,springgreen,steelblue,tan,teal,thistle,tomato,turquoise,violet,wheat,white,whitesmoke,yellow".split(","));
  function isColor(value2) {
    if (typeof value2 !== "string") return false;
    value2 = value2.toLowerCase().trim();
    return /^#[0-9a-f]{3,8}$/.test(value2) || // hex rgb, rgba, rrggbb, rrggbbaa
    /^(?:url|var|rgb|rgba|hsl|hsla|hwb|lab|lch|oklab|oklch|color|color-mix|light-dark)\(.*\)$/.test(value2) || // <funciri>, CSS variable, color, etc.
    namedColors.has(value2);
  }
  function isOpacity(value2) {
    return typeof value2 === "number" && (0 <= value2 && value2 <= 1 || isNaN(value2));
  }
  function isNoneish(value2) {
    return value2 == null || isNone(value2);
  }
  function isNone(value2) {
    return /^\s*none\s*$/i.test(value2);
  }
  function isRound(value2) {
    return /^\s*round\s*$/i.test(value2);
  }
  function maybeAnchor$3(value2, name) {
    return maybeKeyword(value2, name, [
      "middle",
      "top-left",
      "top",
      "top-right",
      "right",
      "bottom-right",
      "bottom",
      "bottom-left",
      "left"
    ]);
  }
  function maybeFrameAnchor(value2 = "middle") {
    return maybeAnchor$3(value2, "frameAnchor");
  }
  function inherit(options = {}, ...rest) {
    let o = options;
    for (const defaults of rest) {
      for (const key in defaults) {
        if (o[key] === void 0) {
          const value2 = defaults[key];
          if (o === options) o = { ...o, [key]: value2 };
          else o[key] = value2;
        }
      }
    }
    return o;
  }
  function named2(things) {
    console.warn("named iterables are deprecated; please use an object instead");
    const names = /* @__PURE__ */ new Set();
    return Object.fromEntries(
      Array.from(things, (thing) => {
        const { name } = thing;
        if (name == null) throw new Error("missing name");
        const key = `${name}`;
        if (key === "__proto__") throw new Error(`illegal name: ${key}`);
        if (names.has(key)) throw new Error(`duplicate name: ${key}`);
        names.add(key);
        return [name, thing];
      })
    );
  }
  function maybeNamed(things) {
    return isIterable(things) ? named2(things) : things;
  }
  function maybeClip(clip2) {
    if (clip2 === true) clip2 = "frame";
    else if (clip2 === false) clip2 = null;
    else if (!isGeoJSON(clip2) && clip2 != null) {
      clip2 = keyword(clip2, "clip", ["frame", "sphere"]);
      if (clip2 === "sphere") clip2 = { type: "Sphere" };
    }
    return clip2;
  }
  function isArrowTable(value2) {
    return value2 && typeof value2.getChild === "function" && typeof value2.toArray === "function" && value2.schema && Array.isArray(value2.schema.fields);
  }
  function isArrowVector(value2) {
    return value2 && typeof value2.toArray === "function" && value2.type;
  }
  function isArrowDateType(type) {
    return type && (type.typeId === 8 || // date
    type.typeId === 10) && // timestamp
    type.unit === 1;
  }
  var position$1 = /* @__PURE__ */ Symbol("position");
  var color2 = /* @__PURE__ */ Symbol("color");
  var radius = /* @__PURE__ */ Symbol("radius");
  var length = /* @__PURE__ */ Symbol("length");
  var opacity = /* @__PURE__ */ Symbol("opacity");
  var symbol = /* @__PURE__ */ Symbol("symbol");
  var projection2 = /* @__PURE__ */ Symbol("projection");
  var registry = /* @__PURE__ */ new Map([
    ["x", position$1],
    ["y", position$1],
    ["fx", position$1],
    ["fy", position$1],
    ["r", radius],
    ["color", color2],
    ["opacity", opacity],
    ["symbol", symbol],
    ["length", length],
    ["projection", projection2]
  ]);
  function isPosition(kind) {
    return kind === position$1 || kind === projection2;
  }
  function hasNumericRange(kind) {
    return kind === position$1 || kind === radius || kind === length || kind === opacity;
  }
  var sqrt32 = Math.sqrt(3);
  var sqrt4_3 = 2 / sqrt32;
  var symbolHexagon = {
    draw(context, size) {
      const rx = Math.sqrt(size / Math.PI), ry = rx * sqrt4_3, hy = ry / 2;
      context.moveTo(0, ry);
      context.lineTo(rx, hy);
      context.lineTo(rx, -hy);
      context.lineTo(0, -ry);
      context.lineTo(-rx, -hy);
      context.lineTo(-rx, hy);
      context.closePath();
    }
  };
  var symbols = /* @__PURE__ */ new Map([
    ["asterisk", asterisk],
    ["circle", circle],
    ["cross", cross2],
    ["diamond", diamond],
    ["diamond2", diamond2],
    ["hexagon", symbolHexagon],
    ["plus", plus],
    ["square", square],
    ["square2", square2],
    ["star", star],
    ["times", times],
    ["triangle", triangle],
    ["triangle2", triangle2],
    ["wye", wye]
  ]);
  function isSymbolObject(value2) {
    return value2 && typeof value2.draw === "function";
  }
  function isSymbol(value2) {
    if (isSymbolObject(value2)) return true;
    if (typeof value2 !== "string") return false;
    return symbols.has(value2.toLowerCase());
  }
  function maybeSymbol(symbol2) {
    if (symbol2 == null || isSymbolObject(symbol2)) return symbol2;
    const value2 = symbols.get(`${symbol2}`.toLowerCase());
    if (value2) return value2;
    throw new Error(`invalid symbol: ${symbol2}`);
  }
  function maybeSymbolChannel(symbol2) {
    if (symbol2 == null || isSymbolObject(symbol2)) return [void 0, symbol2];
    if (typeof symbol2 === "string") {
      const value2 = symbols.get(`${symbol2}`.toLowerCase());
      if (value2) return [void 0, value2];
    }
    return [symbol2, void 0];
  }
  function basic({ filter: f1, sort: s1, reverse: r1, transform: t13, initializer: i1, ...options } = {}, transform2) {
    if (t13 === void 0) {
      if (f1 != null) t13 = filterTransform(f1);
      if (s1 != null && !isDomainSort(s1)) t13 = composeTransform(t13, sortTransform(s1));
      if (r1) t13 = composeTransform(t13, reverseTransform);
    }
    if (transform2 != null && i1 != null) throw new Error("transforms cannot be applied after initializers");
    return {
      ...options,
      ...(s1 === null || isDomainSort(s1)) && { sort: s1 },
      transform: composeTransform(t13, transform2)
    };
  }
  function initializer({ filter: f1, sort: s1, reverse: r1, initializer: i1, ...options } = {}, initializer2) {
    if (i1 === void 0) {
      if (f1 != null) i1 = filterTransform(f1);
      if (s1 != null && !isDomainSort(s1)) i1 = composeInitializer(i1, sortTransform(s1));
      if (r1) i1 = composeInitializer(i1, reverseTransform);
    }
    return {
      ...options,
      ...(s1 === null || isDomainSort(s1)) && { sort: s1 },
      initializer: composeInitializer(i1, initializer2)
    };
  }
  function composeTransform(t13, t22) {
    if (t13 == null) return t22 === null ? void 0 : t22;
    if (t22 == null) return t13 === null ? void 0 : t13;
    return function(data2, facets, plotOptions) {
      ({ data: data2, facets } = t13.call(this, data2, facets, plotOptions));
      return t22.call(this, dataify(data2), facets, plotOptions);
    };
  }
  function composeInitializer(i1, i2) {
    if (i1 == null) return i2 === null ? void 0 : i2;
    if (i2 == null) return i1 === null ? void 0 : i1;
    return function(data2, facets, channels, ...args) {
      let c1, d1, f1, c22, d2, f2;
      ({ data: d1 = data2, facets: f1 = facets, channels: c1 } = i1.call(this, data2, facets, channels, ...args));
      ({ data: d2 = d1, facets: f2 = f1, channels: c22 } = i2.call(this, d1, f1, { ...channels, ...c1 }, ...args));
      return { data: d2, facets: f2, channels: { ...c1, ...c22 } };
    };
  }
  function apply(options, t) {
    return (options.initializer != null ? initializer : basic)(options, t);
  }
  function filterTransform(value2) {
    return (data2, facets) => {
      const V = valueof(data2, value2);
      return { data: data2, facets: facets.map((I) => I.filter((i) => V[i])) };
    };
  }
  function reverseTransform(data2, facets) {
    return { data: data2, facets: facets.map((I) => I.slice().reverse()) };
  }
  function sort2(order, { sort: sort3, ...options } = {}) {
    return {
      ...(isOptions(order) && order.channel !== void 0 ? initializer : apply)(options, sortTransform(order)),
      sort: isDomainSort(sort3) ? sort3 : null
    };
  }
  function sortTransform(value2) {
    return (typeof value2 === "function" && value2.length !== 1 ? sortData : sortValue)(value2);
  }
  function sortData(compare3) {
    return (data2, facets) => {
      const compareData = isArray(data2) ? (i, j) => compare3(data2[i], data2[j]) : (i, j) => compare3(data2.get(i), data2.get(j));
      return { data: data2, facets: facets.map((I) => I.slice().sort(compareData)) };
    };
  }
  function sortValue(value2) {
    let channel, order;
    ({ channel, value: value2, order } = { ...maybeValue(value2) });
    const negate = channel?.startsWith("-");
    if (negate) channel = channel.slice(1);
    if (order === void 0) order = negate ? descendingDefined : ascendingDefined2;
    if (typeof order !== "function") {
      switch (`${order}`.toLowerCase()) {
        case "ascending":
          order = ascendingDefined2;
          break;
        case "descending":
          order = descendingDefined;
          break;
        default:
          throw new Error(`invalid order: ${order}`);
      }
    }
    return (data2, facets, channels) => {
      let V;
      if (channel === void 0) {
        V = valueof(data2, value2);
      } else {
        if (channels === void 0) throw new Error("channel sort requires an initializer");
        V = channels[channel];
        if (!V) return {};
        V = V.value;
      }
      const compareValue = (i, j) => order(V[i], V[j]);
      return { data: data2, facets: facets.map((I) => I.slice().sort(compareValue)) };
    };
  }
  function groupX(outputs = { y: "count" }, options = {}) {
    const { x: x2 = identity$13 } = options;
    if (x2 == null) throw new Error("missing channel: x");
    return groupn(x2, null, outputs, options);
  }
  function groupY(outputs = { x: "count" }, options = {}) {
    const { y: y2 = identity$13 } = options;
    if (y2 == null) throw new Error("missing channel: y");
    return groupn(null, y2, outputs, options);
  }
  function group2(outputs = { fill: "count" }, options = {}) {
    let { x: x2, y: y2 } = options;
    [x2, y2] = maybeTuple(x2, y2);
    if (x2 == null) throw new Error("missing channel: x");
    if (y2 == null) throw new Error("missing channel: y");
    return groupn(x2, y2, outputs, options);
  }
  function groupn(x2, y2, {
    data: reduceData = reduceIdentity,
    filter: filter2,
    sort: sort3,
    reverse: reverse2,
    ...outputs
    // output channel definitions
  } = {}, inputs = {}) {
    outputs = maybeGroupOutputs(outputs, inputs);
    reduceData = maybeGroupReduce(reduceData, identity$13);
    sort3 = sort3 == null ? void 0 : maybeGroupOutput("sort", sort3, inputs);
    filter2 = filter2 == null ? void 0 : maybeGroupEvaluator("filter", filter2, inputs);
    const [GX, setGX] = maybeColumn(x2);
    const [GY, setGY] = maybeColumn(y2);
    const {
      z,
      fill: fill2,
      stroke,
      x1: x12,
      x2: x22,
      // consumed if x is an output
      y1: y12,
      y2: y22,
      // consumed if y is an output
      ...options
    } = inputs;
    const [GZ, setGZ] = maybeColumn(z);
    const [vfill] = maybeColorChannel(fill2);
    const [vstroke] = maybeColorChannel(stroke);
    const [GF, setGF] = maybeColumn(vfill);
    const [GS, setGS] = maybeColumn(vstroke);
    return {
      ..."z" in inputs && { z: GZ || z },
      ..."fill" in inputs && { fill: GF || fill2 },
      ..."stroke" in inputs && { stroke: GS || stroke },
      ...basic(options, (data2, facets, plotOptions) => {
        const X = maybeApplyInterval(valueof(data2, x2), plotOptions?.x);
        const Y = maybeApplyInterval(valueof(data2, y2), plotOptions?.y);
        const Z = valueof(data2, z);
        const F = valueof(data2, vfill);
        const S = valueof(data2, vstroke);
        const G = maybeSubgroup(outputs, { z: Z, fill: F, stroke: S });
        const groupFacets = [];
        const groupData = [];
        const GX2 = X && setGX([]);
        const GY2 = Y && setGY([]);
        const GZ2 = Z && setGZ([]);
        const GF2 = F && setGF([]);
        const GS2 = S && setGS([]);
        let i = 0;
        for (const o of outputs) o.initialize(data2);
        if (sort3) sort3.initialize(data2);
        if (filter2) filter2.initialize(data2);
        for (const facet of facets) {
          const groupFacet = [];
          for (const o of outputs) o.scope("facet", facet);
          if (sort3) sort3.scope("facet", facet);
          if (filter2) filter2.scope("facet", facet);
          for (const [f, I] of maybeGroup(facet, G)) {
            for (const [y3, gg] of maybeGroup(I, Y)) {
              for (const [x3, g] of maybeGroup(gg, X)) {
                const extent3 = { data: data2 };
                if (X) extent3.x = x3;
                if (Y) extent3.y = y3;
                if (G) extent3.z = f;
                if (filter2 && !filter2.reduce(g, extent3)) continue;
                groupFacet.push(i++);
                groupData.push(reduceData.reduceIndex(g, data2, extent3));
                if (X) GX2.push(x3);
                if (Y) GY2.push(y3);
                if (Z) GZ2.push(G === Z ? f : Z[g[0]]);
                if (F) GF2.push(G === F ? f : F[g[0]]);
                if (S) GS2.push(G === S ? f : S[g[0]]);
                for (const o of outputs) o.reduce(g, extent3);
                if (sort3) sort3.reduce(g, extent3);
              }
            }
          }
          groupFacets.push(groupFacet);
        }
        maybeSort(groupFacets, sort3, reverse2);
        return { data: groupData, facets: groupFacets };
      }),
      ...!hasOutput(outputs, "x") && (GX ? { x: GX } : { x1: x12, x2: x22 }),
      ...!hasOutput(outputs, "y") && (GY ? { y: GY } : { y1: y12, y2: y22 }),
      ...Object.fromEntries(outputs.map(({ name, output }) => [name, output]))
    };
  }
  function hasOutput(outputs, ...names) {
    for (const { name } of outputs) {
      if (names.includes(name)) {
        return true;
      }
    }
    return false;
  }
  function maybeOutputs(outputs, inputs, asOutput = maybeOutput) {
    const entries = Object.entries(outputs);
    if (inputs.title != null && outputs.title === void 0) entries.push(["title", reduceTitle]);
    if (inputs.href != null && outputs.href === void 0) entries.push(["href", reduceFirst$1]);
    return entries.filter(([, reduce]) => reduce !== void 0).map(([name, reduce]) => reduce === null ? nullOutput(name) : asOutput(name, reduce, inputs));
  }
  function maybeOutput(name, reduce, inputs, asEvaluator = maybeEvaluator) {
    let scale;
    if (isObject(reduce) && "reduce" in reduce) scale = reduce.scale, reduce = reduce.reduce;
    const evaluator = asEvaluator(name, reduce, inputs);
    const [output, setOutput] = column(evaluator.label);
    let O;
    return {
      name,
      output: scale === void 0 ? output : { value: output, scale },
      initialize(data2) {
        evaluator.initialize(data2);
        O = setOutput([]);
      },
      scope(scope, I) {
        evaluator.scope(scope, I);
      },
      reduce(I, extent3) {
        O.push(evaluator.reduce(I, extent3));
      }
    };
  }
  function nullOutput(name) {
    return { name, initialize() {
    }, scope() {
    }, reduce() {
    } };
  }
  function maybeEvaluator(name, reduce, inputs, asReduce = maybeReduce$1) {
    const input = maybeInput(name, inputs);
    const reducer2 = asReduce(reduce, input);
    let V, context;
    return {
      label: labelof(reducer2 === reduceCount ? null : input, reducer2.label),
      initialize(data2) {
        V = input === void 0 ? data2 : valueof(data2, input);
        if (reducer2.scope === "data") {
          context = reducer2.reduceIndex(range2(data2), V);
        }
      },
      scope(scope, I) {
        if (reducer2.scope === scope) {
          context = reducer2.reduceIndex(I, V);
        }
      },
      reduce(I, extent3) {
        return reducer2.scope == null ? reducer2.reduceIndex(I, V, extent3) : reducer2.reduceIndex(I, V, context, extent3);
      }
    };
  }
  function maybeGroup(I, X) {
    return X ? group(I, (i) => X[i]) : [[, I]];
  }
  function maybeReduce$1(reduce, value2, fallback = invalidReduce) {
    if (reduce == null) return fallback(reduce);
    if (typeof reduce.reduceIndex === "function") return reduce;
    if (typeof reduce.reduce === "function" && isObject(reduce)) return reduceReduce(reduce);
    if (typeof reduce === "function") return reduceFunction(reduce);
    if (/^p\d{2}$/i.test(reduce)) return reduceAccessor$1(percentile(reduce));
    switch (`${reduce}`.toLowerCase()) {
      case "first":
        return reduceFirst$1;
      case "last":
        return reduceLast$1;
      case "identity":
        return reduceIdentity;
      case "count":
        return reduceCount;
      case "distinct":
        return reduceDistinct;
      case "sum":
        return value2 == null ? reduceCount : reduceSum$1;
      case "proportion":
        return reduceProportion(value2, "data");
      case "proportion-facet":
        return reduceProportion(value2, "facet");
      case "deviation":
        return reduceAccessor$1(deviation);
      case "min":
        return reduceAccessor$1(min);
      case "min-index":
        return reduceAccessor$1(minIndex);
      case "max":
        return reduceAccessor$1(max);
      case "max-index":
        return reduceAccessor$1(maxIndex);
      case "mean":
        return reduceMaybeTemporalAccessor(mean);
      case "median":
        return reduceMaybeTemporalAccessor(median);
      case "variance":
        return reduceAccessor$1(variance);
      case "mode":
        return reduceAccessor$1(mode);
    }
    return fallback(reduce);
  }
  function invalidReduce(reduce) {
    throw new Error(`invalid reduce: ${reduce}`);
  }
  function maybeGroupOutputs(outputs, inputs) {
    return maybeOutputs(outputs, inputs, maybeGroupOutput);
  }
  function maybeGroupOutput(name, reduce, inputs) {
    return maybeOutput(name, reduce, inputs, maybeGroupEvaluator);
  }
  function maybeGroupEvaluator(name, reduce, inputs) {
    return maybeEvaluator(name, reduce, inputs, maybeGroupReduce);
  }
  function maybeGroupReduce(reduce, value2) {
    return maybeReduce$1(reduce, value2, maybeGroupReduceFallback);
  }
  function maybeGroupReduceFallback(reduce) {
    switch (`${reduce}`.toLowerCase()) {
      case "x":
        return reduceX$1;
      case "y":
        return reduceY$1;
      case "z":
        return reduceZ;
    }
    throw new Error(`invalid group reduce: ${reduce}`);
  }
  function maybeSubgroup(outputs, inputs) {
    for (const name in inputs) {
      const value2 = inputs[name];
      if (value2 !== void 0 && !outputs.some((o) => o.name === name)) {
        return value2;
      }
    }
  }
  function maybeSort(facets, sort3, reverse2) {
    if (sort3) {
      const S = sort3.output.transform();
      const compare3 = (i, j) => ascendingDefined2(S[i], S[j]);
      facets.forEach((f) => f.sort(compare3));
    }
    if (reverse2) {
      facets.forEach((f) => f.reverse());
    }
  }
  function reduceReduce(reduce) {
    console.warn("deprecated reduce interface; implement reduceIndex instead.");
    return { ...reduce, reduceIndex: reduce.reduce.bind(reduce) };
  }
  function reduceFunction(f) {
    return {
      reduceIndex(I, X, extent3) {
        return f(take(X, I), extent3);
      }
    };
  }
  function reduceAccessor$1(f) {
    return {
      reduceIndex(I, X) {
        return f(I, (i) => X[i]);
      }
    };
  }
  function reduceMaybeTemporalAccessor(f) {
    return {
      reduceIndex(I, X) {
        const x2 = f(I, (i) => X[i]);
        return isTemporal(X) ? new Date(x2) : x2;
      }
    };
  }
  var reduceIdentity = {
    reduceIndex(I, X) {
      return take(X, I);
    }
  };
  var reduceFirst$1 = {
    reduceIndex(I, X) {
      return X[I[0]];
    }
  };
  var reduceTitle = {
    reduceIndex(I, X) {
      const n = 5;
      const groups = sort(
        rollup(
          I,
          (V) => V.length,
          (i) => X[i]
        ),
        second2
      );
      const top2 = groups.slice(-n).reverse();
      if (top2.length < groups.length) {
        const bottom2 = groups.slice(0, 1 - n);
        top2[n - 1] = [`\u2026 ${bottom2.length.toLocaleString("en-US")} more`, sum(bottom2, second2)];
      }
      return top2.map(([key, value2]) => `${key} (${value2.toLocaleString("en-US")})`).join("\n");
    }
  };
  var reduceLast$1 = {
    reduceIndex(I, X) {
      return X[I[I.length - 1]];
    }
  };
  var reduceCount = {
    label: "Frequency",
    reduceIndex(I) {
      return I.length;
    }
  };
  var reduceDistinct = {
    label: "Distinct",
    reduceIndex(I, X) {
      const s2 = new InternSet();
      for (const i of I) s2.add(X[i]);
      return s2.size;
    }
  };
  var reduceSum$1 = reduceAccessor$1(sum);
  function reduceProportion(value2, scope) {
    return value2 == null ? { scope, label: "Frequency", reduceIndex: (I, V, basis3 = 1) => I.length / basis3 } : { scope, reduceIndex: (I, V, basis3 = 1) => sum(I, (i) => V[i]) / basis3 };
  }
  var reduceX$1 = {
    reduceIndex(I, X, { x: x2 }) {
      return x2;
    }
  };
  var reduceY$1 = {
    reduceIndex(I, X, { y: y2 }) {
      return y2;
    }
  };
  var reduceZ = {
    reduceIndex(I, X, { z }) {
      return z;
    }
  };
  function createChannel(data2, { scale, type, value: value2, filter: filter2, hint, label = labelof(value2) }, name) {
    if (hint === void 0 && typeof value2?.transform === "function") hint = value2.hint;
    return inferChannelScale(name, {
      scale,
      type,
      value: valueof(data2, value2),
      label,
      filter: filter2,
      hint
    });
  }
  function createChannels(channels, data2) {
    return Object.fromEntries(
      Object.entries(channels).map(([name, channel]) => [name, createChannel(data2, channel, name)])
    );
  }
  function valueObject(channels, scales) {
    const values2 = Object.fromEntries(
      Object.entries(channels).map(([name, { scale: scaleName, value: value2 }]) => {
        const scale = scaleName == null ? null : scales[scaleName];
        return [name, scale == null ? value2 : map$1(value2, scale)];
      })
    );
    values2.channels = channels;
    return values2;
  }
  function inferChannelScale(name, channel) {
    const { scale, value: value2 } = channel;
    if (scale === true || scale === "auto") {
      switch (name) {
        case "fill":
        case "stroke":
        case "color":
          channel.scale = scale !== true && isEvery(value2, isColor) ? null : "color";
          channel.defaultScale = "color";
          break;
        case "fillOpacity":
        case "strokeOpacity":
        case "opacity":
          channel.scale = scale !== true && isEvery(value2, isOpacity) ? null : "opacity";
          channel.defaultScale = "opacity";
          break;
        case "symbol":
          if (scale !== true && isEvery(value2, isSymbol)) {
            channel.scale = null;
            channel.value = map$1(value2, maybeSymbol);
          } else {
            channel.scale = "symbol";
          }
          channel.defaultScale = "symbol";
          break;
        default:
          channel.scale = registry.has(name) ? name : null;
          break;
      }
    } else if (scale === false) {
      channel.scale = null;
    } else if (scale != null && !registry.has(scale)) {
      throw new Error(`unknown scale: ${scale}`);
    }
    return channel;
  }
  function channelDomain(data2, facets, channels, facetChannels, options) {
    const { order: defaultOrder, reverse: defaultReverse, reduce: defaultReduce = true, limit: defaultLimit } = options;
    for (const x2 in options) {
      if (!registry.has(x2)) continue;
      let { value: y2, order = defaultOrder, reverse: reverse2 = defaultReverse, reduce = defaultReduce, limit = defaultLimit } = maybeValue(options[x2]);
      const negate = y2?.startsWith("-");
      if (negate) y2 = y2.slice(1);
      order = order === void 0 ? negate !== (y2 === "width" || y2 === "height") ? descendingGroup : ascendingGroup : maybeOrder$1(order);
      if (reduce == null || reduce === false) continue;
      const X = x2 === "fx" || x2 === "fy" ? reindexFacetChannel(facets, facetChannels[x2]) : findScaleChannel(channels, x2);
      if (!X) throw new Error(`missing channel for scale: ${x2}`);
      const XV = X.value;
      const [lo = 0, hi = Infinity] = isIterable(limit) ? limit : limit < 0 ? [limit] : [0, limit];
      if (y2 == null) {
        X.domain = () => {
          let domain = Array.from(new InternSet(XV));
          if (reverse2) domain = domain.reverse();
          if (lo !== 0 || hi !== Infinity) domain = domain.slice(lo, hi);
          return domain;
        };
      } else {
        const YV = y2 === "data" ? data2 : y2 === "height" ? difference(channels, "y1", "y2") : y2 === "width" ? difference(channels, "x1", "x2") : values(channels, y2, y2 === "y" ? "y2" : y2 === "x" ? "x2" : void 0);
        const reducer2 = maybeReduce$1(reduce === true ? "max" : reduce, YV);
        X.domain = () => {
          let domain = rollups(
            range2(XV),
            (I) => reducer2.reduceIndex(I, YV),
            (i) => XV[i]
          );
          if (order) domain.sort(order);
          if (reverse2) domain.reverse();
          if (lo !== 0 || hi !== Infinity) domain = domain.slice(lo, hi);
          return domain.map(first);
        };
      }
    }
  }
  function findScaleChannel(channels, scale) {
    for (const name in channels) {
      const channel = channels[name];
      if (channel.scale === scale) return channel;
    }
  }
  function reindexFacetChannel(facets, channel) {
    const originalFacets = facets.original;
    if (originalFacets === facets) return channel;
    const V1 = channel.value;
    const V2 = channel.value = [];
    for (let i = 0; i < originalFacets.length; ++i) {
      const vi = V1[originalFacets[i][0]];
      for (const j of facets[i]) V2[j] = vi;
    }
    return channel;
  }
  function difference(channels, k1, k2) {
    const X12 = values(channels, k1);
    const X22 = values(channels, k2);
    return map$1(X22, (x2, i) => Math.abs(x2 - X12[i]), Float64Array);
  }
  function values(channels, name, alias) {
    let channel = channels[name];
    if (!channel && alias !== void 0) channel = channels[alias];
    if (channel) return channel.value;
    throw new Error(`missing channel: ${name}`);
  }
  function maybeOrder$1(order) {
    if (order == null || typeof order === "function") return order;
    switch (`${order}`.toLowerCase()) {
      case "ascending":
        return ascendingGroup;
      case "descending":
        return descendingGroup;
    }
    throw new Error(`invalid order: ${order}`);
  }
  function ascendingGroup([ak, av], [bk, bv]) {
    return ascendingDefined2(av, bv) || ascendingDefined2(ak, bk);
  }
  function descendingGroup([ak, av], [bk, bv]) {
    return descendingDefined(av, bv) || ascendingDefined2(ak, bk);
  }
  function getSource(channels, key) {
    let channel = channels[key];
    if (!channel) return;
    while (channel.source) channel = channel.source;
    return channel.source === null ? null : channel;
  }
  function createContext(options = {}) {
    const { document: document2 = typeof window !== "undefined" ? window.document : void 0, clip: clip2 } = options;
    return { document: document2, clip: maybeClip(clip2) };
  }
  function create(name, { document: document2 }) {
    return select(creator(name).call(document2.documentElement));
  }
  var warnings = 0;
  var lastMessage;
  function consumeWarnings() {
    const w = warnings;
    warnings = 0;
    lastMessage = void 0;
    return w;
  }
  function warn(message) {
    if (message === lastMessage) return;
    lastMessage = message;
    console.warn(message);
    ++warnings;
  }
  var pi4 = Math.PI;
  var tau4 = 2 * pi4;
  var defaultAspectRatio = 0.618;
  function createProjection({
    projection: projection3,
    inset: globalInset = 0,
    insetTop = globalInset,
    insetRight = globalInset,
    insetBottom = globalInset,
    insetLeft = globalInset
  } = {}, dimensions) {
    if (projection3 == null) return;
    if (typeof projection3.stream === "function") return exposeProjection(projection3);
    let options;
    let domain;
    let clip2 = "frame";
    if (isObject(projection3)) {
      let inset;
      ({
        type: projection3,
        domain,
        inset,
        insetTop = inset !== void 0 ? inset : insetTop,
        insetRight = inset !== void 0 ? inset : insetRight,
        insetBottom = inset !== void 0 ? inset : insetBottom,
        insetLeft = inset !== void 0 ? inset : insetLeft,
        clip: clip2 = clip2,
        ...options
      } = projection3);
      if (projection3 == null) return;
    }
    if (typeof projection3 !== "function") ({ type: projection3 } = namedProjection(projection3));
    const { width, height, marginLeft, marginRight, marginTop, marginBottom } = dimensions;
    const dx = width - marginLeft - marginRight - insetLeft - insetRight;
    const dy = height - marginTop - marginBottom - insetTop - insetBottom;
    projection3 = projection3?.({ width: dx, height: dy, clip: clip2, ...options });
    if (projection3 == null) return;
    clip2 = maybePostClip(clip2, marginLeft, marginTop, width - marginRight, height - marginBottom);
    let tx = marginLeft + insetLeft;
    let ty = marginTop + insetTop;
    let transform2;
    let k2 = 1;
    if (domain != null) {
      const [[x02, y02], [x12, y12]] = index(projection3).bounds(domain);
      k2 = Math.min(dx / (x12 - x02), dy / (y12 - y02));
      if (k2 > 0) {
        tx -= (k2 * (x02 + x12) - dx) / 2;
        ty -= (k2 * (y02 + y12) - dy) / 2;
        transform2 = scaleAndTranslate(k2, tx, ty);
      } else {
        warn(`Warning: the projection could not be fit to the specified domain; using the default scale.`);
      }
    }
    transform2 ??= translate(tx, ty);
    return {
      stream(s2) {
        return projection3.stream(transform2.stream(clip2(s2)));
      },
      apply(p) {
        let result = null;
        this.stream({ point: (...p2) => result = p2 }).point(...p);
        return result;
      },
      ...projection3.invert && {
        invert(p) {
          return projection3.invert(transform2.invert(p));
        }
      }
    };
  }
  function exposeProjection(projection3) {
    return typeof projection3 === "function" ? {
      stream: (s2) => projection3.stream(s2),
      apply: (p) => projection3(p),
      ...projection3.invert && { invert: (p) => projection3.invert(p) }
    } : projection3;
  }
  function namedProjection(projection3) {
    switch (`${projection3}`.toLowerCase()) {
      case "albers-usa":
        return scaleProjection(albersUsa, 0.7463, 0.4673);
      case "albers":
        return conicProjection2(albers, 0.7463, 0.4673);
      case "azimuthal-equal-area":
        return scaleProjection(azimuthalEqualArea, 4, 4);
      case "azimuthal-equidistant":
        return scaleProjection(azimuthalEquidistant, tau4, tau4);
      case "conic-conformal":
        return conicProjection2(conicConformal, tau4, tau4);
      case "conic-equal-area":
        return conicProjection2(conicEqualArea, 6.1702, 2.9781);
      case "conic-equidistant":
        return conicProjection2(conicEquidistant, 7.312, 3.6282);
      case "equal-earth":
        return scaleProjection(equalEarth, 5.4133, 2.6347);
      case "equirectangular":
        return scaleProjection(equirectangular, tau4, pi4);
      case "gnomonic":
        return scaleProjection(gnomonic, 3.4641, 3.4641);
      case "identity":
        return { type: identity6 };
      case "reflect-y":
        return { type: reflectY };
      case "mercator":
        return scaleProjection(mercator, tau4, tau4);
      case "orthographic":
        return scaleProjection(orthographic, 2, 2);
      case "stereographic":
        return scaleProjection(stereographic, 2, 2);
      case "transverse-mercator":
        return scaleProjection(transverseMercator, tau4, tau4);
      default:
        throw new Error(`unknown projection type: ${projection3}`);
    }
  }
  function maybePostClip(clip2, x12, y12, x2, y2) {
    if (clip2 === false || clip2 == null || typeof clip2 === "number") return (s2) => s2;
    if (clip2 === true) clip2 = "frame";
    switch (`${clip2}`.toLowerCase()) {
      case "frame":
        return clipRectangle(x12, y12, x2, y2);
      default:
        throw new Error(`unknown projection clip type: ${clip2}`);
    }
  }
  function scaleProjection(createProjection2, kx2, ky2) {
    return {
      type: ({ width, height, rotate, precision = 0.15, clip: clip2 }) => {
        const projection3 = createProjection2();
        if (precision != null) projection3.precision?.(precision);
        if (rotate != null) projection3.rotate?.(rotate);
        if (typeof clip2 === "number") projection3.clipAngle?.(clip2);
        if (width != null) {
          projection3.scale(Math.min(width / kx2, height / ky2));
          projection3.translate([width / 2, height / 2]);
        }
        return projection3;
      },
      aspectRatio: ky2 / kx2
    };
  }
  function conicProjection2(createProjection2, kx2, ky2) {
    const { type, aspectRatio } = scaleProjection(createProjection2, kx2, ky2);
    return {
      type: (options) => {
        const { parallels, domain, width, height } = options;
        const projection3 = type(options);
        if (parallels != null) {
          projection3.parallels(parallels);
          if (domain === void 0 && width != null) {
            projection3.fitSize([width, height], { type: "Sphere" });
          }
        }
        return projection3;
      },
      aspectRatio
    };
  }
  var identity6 = constant4({
    stream: (stream) => stream,
    invert: (point3) => point3
  });
  var reflectY = constant4({
    ...transform({
      point(x2, y2) {
        this.stream.point(x2, -y2);
      }
    }),
    invert: ([x2, y2]) => [x2, -y2]
  });
  function translate(tx, ty) {
    return tx === 0 && ty === 0 ? identity6() : {
      ...transform({
        point(x2, y2) {
          this.stream.point(x2 + tx, y2 + ty);
        }
      }),
      invert: ([x2, y2]) => [x2 - tx, y2 - ty]
    };
  }
  function scaleAndTranslate(k2, tx, ty) {
    return k2 === 1 ? translate(tx, ty) : {
      ...transform({
        point(x2, y2) {
          this.stream.point(x2 * k2 + tx, y2 * k2 + ty);
        }
      }),
      invert: ([x2, y2]) => [(x2 - tx) / k2, (y2 - ty) / k2]
    };
  }
  function project(cx, cy, values2, projection3) {
    const x2 = values2[cx];
    const y2 = values2[cy];
    const n = x2.length;
    const X = values2[cx] = new Float64Array(n).fill(NaN);
    const Y = values2[cy] = new Float64Array(n).fill(NaN);
    let i;
    const stream = projection3.stream({
      point(x3, y3) {
        X[i] = x3;
        Y[i] = y3;
      }
    });
    for (i = 0; i < n; ++i) {
      stream.point(x2[i], y2[i]);
    }
  }
  function hasProjection({ projection: projection3 } = {}) {
    if (projection3 == null) return false;
    if (typeof projection3.stream === "function") return true;
    if (isObject(projection3)) projection3 = projection3.type;
    return projection3 != null;
  }
  function projectionAspectRatio(projection3) {
    if (typeof projection3?.stream === "function") return defaultAspectRatio;
    if (isObject(projection3)) {
      let domain, options;
      ({ domain, type: projection3, ...options } = projection3);
      if (domain != null && projection3 != null) {
        const type = typeof projection3 === "string" ? namedProjection(projection3).type : projection3;
        const [[x02, y02], [x12, y12]] = index(type({ ...options, width: 100, height: 100 })).bounds(domain);
        const r = (y12 - y02) / (x12 - x02);
        return r && isFinite(r) ? r < 0.2 ? 0.2 : r > 5 ? 5 : r : defaultAspectRatio;
      }
    }
    if (projection3 == null) return;
    if (typeof projection3 !== "function") {
      const { aspectRatio } = namedProjection(projection3);
      if (aspectRatio) return aspectRatio;
    }
    return defaultAspectRatio;
  }
  function getGeometryChannels(channel) {
    const X = [];
    const Y = [];
    const x2 = { scale: "x", value: X };
    const y2 = { scale: "y", value: Y };
    const sink = {
      point(x3, y3) {
        X.push(x3);
        Y.push(y3);
      },
      lineStart() {
      },
      lineEnd() {
      },
      polygonStart() {
      },
      polygonEnd() {
      },
      sphere() {
      }
    };
    for (const object2 of channel.value) geoStream(object2, sink);
    return [x2, y2];
  }
  function xyProjection({ x: X, y: Y }) {
    if (X || Y) {
      X ??= (x2) => x2;
      Y ??= (y2) => y2;
      return transform({
        point(x2, y2) {
          this.stream.point(X(x2), Y(y2));
        }
      });
    }
  }
  var categoricalSchemes = /* @__PURE__ */ new Map([
    ["accent", Accent],
    ["category10", category10],
    ["dark2", Dark2],
    ["observable10", observable10],
    ["paired", Paired],
    ["pastel1", Pastel1],
    ["pastel2", Pastel2],
    ["set1", Set1],
    ["set2", Set2],
    ["set3", Set3],
    ["tableau10", Tableau10]
  ]);
  function isCategoricalScheme(scheme2) {
    return scheme2 != null && categoricalSchemes.has(`${scheme2}`.toLowerCase());
  }
  var ordinalSchemes = new Map([
    ...categoricalSchemes,
    // diverging
    ["brbg", scheme11(scheme$q, BrBG)],
    ["prgn", scheme11(scheme$p, PRGn)],
    ["piyg", scheme11(scheme$o, PiYG)],
    ["puor", scheme11(scheme$n, PuOr)],
    ["rdbu", scheme11(scheme$m, RdBu)],
    ["rdgy", scheme11(scheme$l, RdGy)],
    ["rdylbu", scheme11(scheme$k, RdYlBu)],
    ["rdylgn", scheme11(scheme$j, RdYlGn)],
    ["spectral", scheme11(scheme$i, Spectral)],
    // reversed diverging (for temperature data)
    ["burd", scheme11r(scheme$m, RdBu)],
    ["buylrd", scheme11r(scheme$k, RdYlBu)],
    // sequential (single-hue)
    ["blues", scheme9(scheme$5, Blues)],
    ["greens", scheme9(scheme$4, Greens)],
    ["greys", scheme9(scheme$3, Greys)],
    ["oranges", scheme9(scheme, Oranges)],
    ["purples", scheme9(scheme$2, Purples)],
    ["reds", scheme9(scheme$1, Reds)],
    // sequential (multi-hue)
    ["turbo", schemei(turbo)],
    ["viridis", schemei(viridis)],
    ["magma", schemei(magma)],
    ["inferno", schemei(inferno)],
    ["plasma", schemei(plasma)],
    ["cividis", schemei(cividis)],
    ["cubehelix", schemei(cubehelix3)],
    ["warm", schemei(warm)],
    ["cool", schemei(cool)],
    ["bugn", scheme9(scheme$h, BuGn)],
    ["bupu", scheme9(scheme$g, BuPu)],
    ["gnbu", scheme9(scheme$f, GnBu)],
    ["orrd", scheme9(scheme$e, OrRd)],
    ["pubu", scheme9(scheme$c, PuBu)],
    ["pubugn", scheme9(scheme$d, PuBuGn)],
    ["purd", scheme9(scheme$b, PuRd)],
    ["rdpu", scheme9(scheme$a, RdPu)],
    ["ylgn", scheme9(scheme$8, YlGn)],
    ["ylgnbu", scheme9(scheme$9, YlGnBu)],
    ["ylorbr", scheme9(scheme$7, YlOrBr)],
    ["ylorrd", scheme9(scheme$6, YlOrRd)],
    // cyclical
    ["rainbow", schemeicyclical(rainbow)],
    ["sinebow", schemeicyclical(sinebow)]
  ]);
  function scheme9(scheme2, interpolate) {
    return ({ length: n }) => {
      if (n === 1) return [scheme2[3][1]];
      if (n === 2) return [scheme2[3][1], scheme2[3][2]];
      n = Math.max(3, Math.floor(n));
      return n > 9 ? quantize(interpolate, n) : scheme2[n];
    };
  }
  function scheme11(scheme2, interpolate) {
    return ({ length: n }) => {
      if (n === 2) return [scheme2[3][0], scheme2[3][2]];
      n = Math.max(3, Math.floor(n));
      return n > 11 ? quantize(interpolate, n) : scheme2[n];
    };
  }
  function scheme11r(scheme2, interpolate) {
    return ({ length: n }) => {
      if (n === 2) return [scheme2[3][2], scheme2[3][0]];
      n = Math.max(3, Math.floor(n));
      return n > 11 ? quantize((t) => interpolate(1 - t), n) : scheme2[n].slice().reverse();
    };
  }
  function schemei(interpolate) {
    return ({ length: n }) => quantize(interpolate, Math.max(2, Math.floor(n)));
  }
  function schemeicyclical(interpolate) {
    return ({ length: n }) => quantize(interpolate, Math.floor(n) + 1).slice(0, -1);
  }
  function ordinalScheme(scheme2) {
    const s2 = `${scheme2}`.toLowerCase();
    if (!ordinalSchemes.has(s2)) throw new Error(`unknown ordinal scheme: ${s2}`);
    return ordinalSchemes.get(s2);
  }
  function ordinalRange(scheme2, length2) {
    const s2 = ordinalScheme(scheme2);
    const r = typeof s2 === "function" ? s2({ length: length2 }) : s2;
    return r.length !== length2 ? r.slice(0, length2) : r;
  }
  function maybeBooleanRange(domain, scheme2 = "greys") {
    const range3 = /* @__PURE__ */ new Set();
    const [f, t] = ordinalRange(scheme2, 2);
    for (const value2 of domain) {
      if (value2 == null) continue;
      if (value2 === true) range3.add(t);
      else if (value2 === false) range3.add(f);
      else return;
    }
    return [...range3];
  }
  var quantitativeSchemes = /* @__PURE__ */ new Map([
    // diverging
    ["brbg", BrBG],
    ["prgn", PRGn],
    ["piyg", PiYG],
    ["puor", PuOr],
    ["rdbu", RdBu],
    ["rdgy", RdGy],
    ["rdylbu", RdYlBu],
    ["rdylgn", RdYlGn],
    ["spectral", Spectral],
    // reversed diverging (for temperature data)
    ["burd", (t) => RdBu(1 - t)],
    ["buylrd", (t) => RdYlBu(1 - t)],
    // sequential (single-hue)
    ["blues", Blues],
    ["greens", Greens],
    ["greys", Greys],
    ["purples", Purples],
    ["reds", Reds],
    ["oranges", Oranges],
    // sequential (multi-hue)
    ["turbo", turbo],
    ["viridis", viridis],
    ["magma", magma],
    ["inferno", inferno],
    ["plasma", plasma],
    ["cividis", cividis],
    ["cubehelix", cubehelix3],
    ["warm", warm],
    ["cool", cool],
    ["bugn", BuGn],
    ["bupu", BuPu],
    ["gnbu", GnBu],
    ["orrd", OrRd],
    ["pubugn", PuBuGn],
    ["pubu", PuBu],
    ["purd", PuRd],
    ["rdpu", RdPu],
    ["ylgnbu", YlGnBu],
    ["ylgn", YlGn],
    ["ylorbr", YlOrBr],
    ["ylorrd", YlOrRd],
    // cyclical
    ["rainbow", rainbow],
    ["sinebow", sinebow]
  ]);
  function quantitativeScheme(scheme2) {
    const s2 = `${scheme2}`.toLowerCase();
    if (!quantitativeSchemes.has(s2)) throw new Error(`unknown quantitative scheme: ${s2}`);
    return quantitativeSchemes.get(s2);
  }
  var divergingSchemes = /* @__PURE__ */ new Set([
    "brbg",
    "prgn",
    "piyg",
    "puor",
    "rdbu",
    "rdgy",
    "rdylbu",
    "rdylgn",
    "spectral",
    "burd",
    "buylrd"
  ]);
  function isDivergingScheme(scheme2) {
    return scheme2 != null && divergingSchemes.has(`${scheme2}`.toLowerCase());
  }
  var flip = (i) => (t) => i(1 - t);
  var unit2 = [0, 1];
  var interpolators = /* @__PURE__ */ new Map([
    // numbers
    ["number", number3],
    // color spaces
    ["rgb", rgb2],
    ["hsl", hsl_default],
    ["hcl", hcl_default],
    ["lab", lab2]
  ]);
  function maybeInterpolator(interpolate) {
    const i = `${interpolate}`.toLowerCase();
    if (!interpolators.has(i)) throw new Error(`unknown interpolator: ${i}`);
    return interpolators.get(i);
  }
  function createScaleQ(key, scale, channels, {
    type,
    nice: nice3,
    clamp,
    zero: zero3,
    domain = inferAutoDomain(key, channels),
    unknown,
    round: round2,
    scheme: scheme2,
    interval,
    range: range3 = registry.get(key) === radius ? inferRadialRange(channels, domain) : registry.get(key) === length ? inferLengthRange(channels, domain) : registry.get(key) === opacity ? unit2 : void 0,
    interpolate = registry.get(key) === color2 ? scheme2 == null && range3 !== void 0 ? rgb2 : quantitativeScheme(scheme2 !== void 0 ? scheme2 : type === "cyclical" ? "rainbow" : "turbo") : round2 ? round : number3,
    reverse: reverse2
  }) {
    domain = maybeRepeat(domain);
    interval = maybeRangeInterval(interval, type);
    if (type === "cyclical" || type === "sequential") type = "linear";
    if (typeof interpolate !== "function") interpolate = maybeInterpolator(interpolate);
    reverse2 = !!reverse2;
    if (range3 !== void 0) {
      const n = domain.length;
      const m = (range3 = maybeRepeat(range3)).length;
      if (n !== m) {
        if (interpolate.length === 1) throw new Error("invalid piecewise interpolator");
        interpolate = piecewise(interpolate, range3);
        range3 = void 0;
      }
    }
    if (interpolate.length === 1) {
      if (reverse2) {
        interpolate = flip(interpolate);
        reverse2 = false;
      }
      if (range3 === void 0) {
        range3 = Float64Array.from(domain, (_, i) => i / (domain.length - 1));
        if (range3.length === 2) range3 = unit2;
      }
      scale.interpolate((range3 === unit2 ? constant4 : interpolatePiecewise)(interpolate));
    } else {
      scale.interpolate(interpolate);
    }
    if (zero3) {
      const [min3, max2] = extent(domain);
      if (min3 > 0 || max2 < 0) {
        domain = slice3(domain);
        const o = orderof(domain) || 1;
        if (o === Math.sign(min3)) domain[0] = 0;
        else domain[domain.length - 1] = 0;
      }
    }
    if (reverse2) domain = reverse(domain);
    scale.domain(domain).unknown(unknown);
    if (nice3) scale.nice(maybeNice(nice3, type)), domain = scale.domain();
    if (range3 !== void 0) scale.range(range3);
    if (clamp) scale.clamp(clamp);
    return { type, domain, range: range3, scale, interpolate, interval };
  }
  function maybeRepeat(values2) {
    values2 = arrayify2(values2);
    return values2.length >= 2 ? values2 : [values2[0], values2[0]];
  }
  function maybeNice(nice3, type) {
    return nice3 === true ? void 0 : typeof nice3 === "number" ? nice3 : maybeNiceInterval(nice3, type);
  }
  function createScaleLinear(key, channels, options) {
    return createScaleQ(key, linear2(), channels, options);
  }
  function createScaleSqrt(key, channels, options) {
    return createScalePow(key, channels, { ...options, exponent: 0.5 });
  }
  function createScalePow(key, channels, { exponent: exponent2 = 1, ...options }) {
    return createScaleQ(key, pow2().exponent(exponent2), channels, { ...options, type: "pow" });
  }
  function createScaleLog(key, channels, { base = 10, domain = inferLogDomain(channels), ...options }) {
    return createScaleQ(key, log2().base(base), channels, { ...options, domain });
  }
  function createScaleSymlog(key, channels, { constant: constant5 = 1, ...options }) {
    return createScaleQ(key, symlog().constant(constant5), channels, options);
  }
  function createScaleQuantile(key, channels, {
    range: range3,
    quantiles = range3 === void 0 ? 5 : (range3 = [...range3]).length,
    // deprecated; use n instead
    n = quantiles,
    scheme: scheme2 = "rdylbu",
    domain = inferQuantileDomain(channels),
    unknown,
    interpolate,
    reverse: reverse2
  }) {
    if (range3 === void 0) {
      range3 = interpolate !== void 0 ? quantize(interpolate, n) : registry.get(key) === color2 ? ordinalRange(scheme2, n) : void 0;
    }
    if (domain.length > 0) {
      domain = quantile2(domain, range3 === void 0 ? { length: n } : range3).quantiles();
    }
    return createScaleThreshold(key, channels, { domain, range: range3, reverse: reverse2, unknown });
  }
  function createScaleQuantize(key, channels, {
    range: range3,
    n = range3 === void 0 ? 5 : (range3 = [...range3]).length,
    scheme: scheme2 = "rdylbu",
    domain = inferAutoDomain(key, channels),
    unknown,
    interpolate,
    reverse: reverse2
  }) {
    const [min3, max2] = extent(domain);
    let thresholds;
    if (range3 === void 0) {
      thresholds = ticks(min3, max2, n);
      if (thresholds[0] <= min3) thresholds.splice(0, 1);
      if (thresholds[thresholds.length - 1] >= max2) thresholds.pop();
      n = thresholds.length + 1;
      range3 = interpolate !== void 0 ? quantize(interpolate, n) : registry.get(key) === color2 ? ordinalRange(scheme2, n) : void 0;
    } else {
      thresholds = quantize(number3(min3, max2), n + 1).slice(1, -1);
      if (min3 instanceof Date) thresholds = thresholds.map((x2) => new Date(x2));
    }
    if (orderof(arrayify2(domain)) < 0) thresholds.reverse();
    return createScaleThreshold(key, channels, { domain: thresholds, range: range3, reverse: reverse2, unknown });
  }
  function createScaleThreshold(key, channels, {
    domain = [0],
    // explicit thresholds in ascending order
    unknown,
    scheme: scheme2 = "rdylbu",
    interpolate,
    range: range3 = interpolate !== void 0 ? quantize(interpolate, domain.length + 1) : registry.get(key) === color2 ? ordinalRange(scheme2, domain.length + 1) : void 0,
    reverse: reverse2
  }) {
    domain = arrayify2(domain);
    const sign3 = orderof(domain);
    if (!isNaN(sign3) && !isOrdered(domain, sign3)) throw new Error(`the ${key} scale has a non-monotonic domain`);
    if (reverse2) range3 = reverse(range3);
    return {
      type: "threshold",
      scale: threshold(sign3 < 0 ? reverse(domain) : domain, range3 === void 0 ? [] : range3).unknown(unknown),
      domain,
      range: range3
    };
  }
  function isOrdered(domain, sign3) {
    for (let i = 1, n = domain.length, d = domain[0]; i < n; ++i) {
      const s2 = descending(d, d = domain[i]);
      if (s2 !== 0 && s2 !== sign3) return false;
    }
    return true;
  }
  function createScaleIdentity(key) {
    return { type: "identity", scale: hasNumericRange(registry.get(key)) ? identity5() : (d) => d };
  }
  function inferDomain$1(channels, f = finite$1) {
    return channels.length ? [
      min(channels, ({ value: value2 }) => value2 === void 0 ? value2 : min(value2, f)),
      max(channels, ({ value: value2 }) => value2 === void 0 ? value2 : max(value2, f))
    ] : [0, 1];
  }
  function inferAutoDomain(key, channels) {
    const type = registry.get(key);
    return (type === radius || type === opacity || type === length ? inferZeroDomain : inferDomain$1)(channels);
  }
  function inferZeroDomain(channels) {
    return [0, channels.length ? max(channels, ({ value: value2 }) => value2 === void 0 ? value2 : max(value2, finite$1)) : 1];
  }
  function inferRadialRange(channels, domain) {
    const hint = channels.find(({ radius: radius2 }) => radius2 !== void 0);
    if (hint !== void 0) return [0, hint.radius];
    const h25 = quantile(channels, 0.5, ({ value: value2 }) => value2 === void 0 ? NaN : quantile(value2, 0.25, positive));
    const range3 = domain.map((d) => 3 * Math.sqrt(d / h25));
    const k2 = 30 / max(range3);
    return k2 < 1 ? range3.map((r) => r * k2) : range3;
  }
  function inferLengthRange(channels, domain) {
    const h50 = median(channels, ({ value: value2 }) => value2 === void 0 ? NaN : median(value2, Math.abs));
    const range3 = domain.map((d) => 12 * d / h50);
    const k2 = 60 / max(range3);
    return k2 < 1 ? range3.map((r) => r * k2) : range3;
  }
  function inferLogDomain(channels) {
    for (const { value: value2 } of channels) {
      if (value2 !== void 0) {
        for (let v of value2) {
          if (v > 0) return inferDomain$1(channels, positive);
          if (v < 0) return inferDomain$1(channels, negative);
        }
      }
    }
    return [1, 10];
  }
  function inferQuantileDomain(channels) {
    const domain = [];
    for (const { value: value2 } of channels) {
      if (value2 === void 0) continue;
      for (const v of value2) domain.push(v);
    }
    return domain;
  }
  function interpolatePiecewise(interpolate) {
    return (i, j) => (t) => interpolate(i + t * (j - i));
  }
  function createScaleD(key, scale, transform2, channels, {
    type,
    nice: nice3,
    clamp,
    domain = inferDomain$1(channels),
    unknown,
    pivot = 0,
    scheme: scheme2,
    range: range3,
    symmetric = true,
    interpolate = registry.get(key) === color2 ? scheme2 == null && range3 !== void 0 ? rgb2 : quantitativeScheme(scheme2 !== void 0 ? scheme2 : "rdbu") : number3,
    reverse: reverse2
  }) {
    pivot = +pivot;
    domain = arrayify2(domain);
    let [min3, max2] = domain;
    if (domain.length > 2) warn(`Warning: the diverging ${key} scale domain contains extra elements.`);
    if (descending(min3, max2) < 0) [min3, max2] = [max2, min3], reverse2 = !reverse2;
    min3 = Math.min(min3, pivot);
    max2 = Math.max(max2, pivot);
    if (typeof interpolate !== "function") {
      interpolate = maybeInterpolator(interpolate);
    }
    if (range3 !== void 0) {
      interpolate = interpolate.length === 1 ? interpolatePiecewise(interpolate)(...range3) : piecewise(interpolate, range3);
    }
    if (reverse2) interpolate = flip(interpolate);
    if (symmetric) {
      const mid2 = transform2.apply(pivot);
      const mindelta = mid2 - transform2.apply(min3);
      const maxdelta = transform2.apply(max2) - mid2;
      if (mindelta < maxdelta) min3 = transform2.invert(mid2 - maxdelta);
      else if (mindelta > maxdelta) max2 = transform2.invert(mid2 + mindelta);
    }
    scale.domain([min3, pivot, max2]).unknown(unknown).interpolator(interpolate);
    if (clamp) scale.clamp(clamp);
    if (nice3) scale.nice(nice3);
    return { type, domain: [min3, max2], pivot, interpolate, scale };
  }
  function createScaleDiverging(key, channels, options) {
    return createScaleD(key, diverging(), transformIdentity, channels, options);
  }
  function createScaleDivergingSqrt(key, channels, options) {
    return createScaleDivergingPow(key, channels, { ...options, exponent: 0.5 });
  }
  function createScaleDivergingPow(key, channels, { exponent: exponent2 = 1, ...options }) {
    return createScaleD(key, divergingPow().exponent(exponent2 = +exponent2), transformPow2(exponent2), channels, {
      ...options,
      type: "diverging-pow"
    });
  }
  function createScaleDivergingLog(key, channels, { base = 10, pivot = 1, domain = inferDomain$1(channels, pivot < 0 ? negative : positive), ...options }) {
    return createScaleD(key, divergingLog().base(base = +base), transformLog2, channels, {
      domain,
      pivot,
      ...options
    });
  }
  function createScaleDivergingSymlog(key, channels, { constant: constant5 = 1, ...options }) {
    return createScaleD(
      key,
      divergingSymlog().constant(constant5 = +constant5),
      transformSymlog2(constant5),
      channels,
      options
    );
  }
  var transformIdentity = {
    apply(x2) {
      return x2;
    },
    invert(x2) {
      return x2;
    }
  };
  var transformLog2 = {
    apply: Math.log,
    invert: Math.exp
  };
  var transformSqrt2 = {
    apply(x2) {
      return Math.sign(x2) * Math.sqrt(Math.abs(x2));
    },
    invert(x2) {
      return Math.sign(x2) * (x2 * x2);
    }
  };
  function transformPow2(exponent2) {
    return exponent2 === 0.5 ? transformSqrt2 : {
      apply(x2) {
        return Math.sign(x2) * Math.pow(Math.abs(x2), exponent2);
      },
      invert(x2) {
        return Math.sign(x2) * Math.pow(Math.abs(x2), 1 / exponent2);
      }
    };
  }
  function transformSymlog2(constant5) {
    return {
      apply(x2) {
        return Math.sign(x2) * Math.log1p(Math.abs(x2 / constant5));
      },
      invert(x2) {
        return Math.sign(x2) * Math.expm1(Math.abs(x2)) * constant5;
      }
    };
  }
  function createScaleT(key, scale, channels, options) {
    return createScaleQ(key, scale, channels, options);
  }
  function createScaleTime(key, channels, options) {
    return createScaleT(key, time(), channels, options);
  }
  function createScaleUtc(key, channels, options) {
    return createScaleT(key, utcTime(), channels, options);
  }
  var ordinalImplicit = /* @__PURE__ */ Symbol("ordinal");
  function createScaleO(key, scale, channels, { type, interval, domain, range: range3, reverse: reverse2, hint }) {
    interval = maybeRangeInterval(interval, type);
    if (domain === void 0) domain = inferDomain(channels, interval, key);
    if (type === "categorical" || type === ordinalImplicit) type = "ordinal";
    if (reverse2) domain = reverse(domain);
    domain = scale.domain(domain).domain();
    if (range3 !== void 0) {
      if (typeof range3 === "function") range3 = range3(domain);
      scale.range(range3);
    }
    return { type, domain, range: range3, scale, hint, interval };
  }
  function createScaleOrdinal(key, channels, { type, interval, domain, range: range3, scheme: scheme2, unknown, ...options }) {
    interval = maybeRangeInterval(interval, type);
    if (domain === void 0) domain = inferDomain(channels, interval, key);
    let hint;
    if (registry.get(key) === symbol) {
      hint = inferSymbolHint(channels);
      range3 = range3 === void 0 ? inferSymbolRange(hint) : map$1(range3, maybeSymbol);
    } else if (registry.get(key) === color2) {
      if (range3 === void 0 && (type === "ordinal" || type === ordinalImplicit)) {
        range3 = maybeBooleanRange(domain, scheme2);
        if (range3 !== void 0) scheme2 = void 0;
      }
      if (scheme2 === void 0 && range3 === void 0) {
        scheme2 = type === "ordinal" ? "turbo" : "observable10";
      }
      if (scheme2 !== void 0) {
        if (range3 !== void 0) {
          const interpolate = quantitativeScheme(scheme2);
          const t03 = range3[0];
          const dt = range3[1] - range3[0];
          range3 = ({ length: n }) => quantize((t) => interpolate(t03 + dt * t), n);
        } else {
          range3 = ordinalScheme(scheme2);
        }
      }
    } else if (registry.get(key) === opacity) {
      if (range3 === void 0) {
        range3 = ({ length: n }) => quantize((t) => t, n);
      }
    }
    if (unknown === implicit) {
      throw new Error(`implicit unknown on ${key} scale is not supported`);
    }
    return createScaleO(key, ordinal().unknown(unknown), channels, { ...options, type, domain, range: range3, hint });
  }
  function createScalePoint(key, channels, { align = 0.5, padding = 0.5, ...options }) {
    return maybeRound$1(point().align(align).padding(padding), channels, options, key);
  }
  function createScaleBand(key, channels, {
    align = 0.5,
    padding = 0.1,
    paddingInner = padding,
    paddingOuter = key === "fx" || key === "fy" ? 0 : padding,
    ...options
  }) {
    return maybeRound$1(
      band().align(align).paddingInner(paddingInner).paddingOuter(paddingOuter),
      channels,
      options,
      key
    );
  }
  function maybeRound$1(scale, channels, options, key) {
    let { round: round2 } = options;
    if (round2 !== void 0) scale.round(round2 = !!round2);
    scale = createScaleO(key, scale, channels, options);
    scale.round = round2;
    return scale;
  }
  function inferDomain(channels, interval, key) {
    const values2 = new InternSet();
    for (const { value: value2, domain } of channels) {
      if (domain !== void 0) return domain();
      if (value2 === void 0) continue;
      for (const v of value2) values2.add(v);
    }
    if (key === "opacity") values2.add(0);
    if (interval !== void 0) {
      const [min3, max2] = extent(values2).map(interval.floor, interval);
      return interval.range(min3, interval.offset(max2));
    }
    if (values2.size > 1e4 && registry.get(key) === position$1) {
      throw new Error(`implicit ordinal domain of ${key} scale has more than 10,000 values`);
    }
    return sort(values2, ascendingDefined2);
  }
  function inferHint(channels, key) {
    let value2;
    for (const { hint } of channels) {
      const candidate = hint?.[key];
      if (candidate === void 0) continue;
      if (value2 === void 0) value2 = candidate;
      else if (value2 !== candidate) return;
    }
    return value2;
  }
  function inferSymbolHint(channels) {
    return {
      fill: inferHint(channels, "fill"),
      stroke: inferHint(channels, "stroke")
    };
  }
  function inferSymbolRange(hint) {
    return isNoneish(hint.fill) ? symbolsStroke : symbolsFill;
  }
  function createScales(channelsByScale, {
    label: globalLabel,
    inset: globalInset = 0,
    insetTop: globalInsetTop = globalInset,
    insetRight: globalInsetRight = globalInset,
    insetBottom: globalInsetBottom = globalInset,
    insetLeft: globalInsetLeft = globalInset,
    round: round2,
    nice: nice3,
    clamp,
    zero: zero3,
    align,
    padding,
    projection: projection3,
    facet: { label: facetLabel = globalLabel } = {},
    ...options
  } = {}) {
    const scales = {};
    for (const [key, channels] of channelsByScale) {
      const scaleOptions = options[key];
      const scale = createScale(key, channels, {
        round: registry.get(key) === position$1 ? round2 : void 0,
        // only for position
        nice: nice3,
        clamp,
        zero: zero3,
        align,
        padding,
        projection: projection3,
        ...scaleOptions
      });
      if (scale) {
        let {
          label = key === "fx" || key === "fy" ? facetLabel : globalLabel,
          percent: percent2,
          transform: transform2,
          inset,
          insetTop = inset !== void 0 ? inset : key === "y" ? globalInsetTop : 0,
          // not fy
          insetRight = inset !== void 0 ? inset : key === "x" ? globalInsetRight : 0,
          // not fx
          insetBottom = inset !== void 0 ? inset : key === "y" ? globalInsetBottom : 0,
          // not fy
          insetLeft = inset !== void 0 ? inset : key === "x" ? globalInsetLeft : 0
          // not fx
        } = scaleOptions || {};
        if (transform2 == null) transform2 = void 0;
        else if (typeof transform2 !== "function") throw new Error("invalid scale transform; not a function");
        scale.percent = !!percent2;
        scale.label = label === void 0 ? inferScaleLabel(channels, scale) : label;
        scale.transform = transform2;
        if (key === "x" || key === "fx") {
          scale.insetLeft = +insetLeft;
          scale.insetRight = +insetRight;
        } else if (key === "y" || key === "fy") {
          scale.insetTop = +insetTop;
          scale.insetBottom = +insetBottom;
        }
        scales[key] = scale;
      }
    }
    return scales;
  }
  function createScaleFunctions(descriptors) {
    const scales = {};
    const scaleFunctions = { scales };
    for (const [key, descriptor] of Object.entries(descriptors)) {
      const { scale, type, interval, label } = descriptor;
      scales[key] = exposeScale(descriptor);
      scaleFunctions[key] = scale;
      scale.type = type;
      if (interval != null) scale.interval = interval;
      if (label != null) scale.label = label;
    }
    return scaleFunctions;
  }
  function autoScaleRange(scales, dimensions) {
    const { x: x2, y: y2, fx, fy } = scales;
    const superdimensions = fx || fy ? outerDimensions(dimensions) : dimensions;
    if (fx) autoScaleRangeX(fx, superdimensions);
    if (fy) autoScaleRangeY(fy, superdimensions);
    const subdimensions = fx || fy ? innerDimensions(scales, dimensions) : dimensions;
    if (x2) autoScaleRangeX(x2, subdimensions);
    if (y2) autoScaleRangeY(y2, subdimensions);
  }
  function inferScaleLabel(channels = [], scale) {
    let label;
    for (const { label: l } of channels) {
      if (l === void 0) continue;
      if (label === void 0) label = l;
      else if (label !== l) return;
    }
    if (label === void 0) return;
    if (!isOrdinalScale(scale) && scale.percent) label = `${label} (%)`;
    return { inferred: true, toString: () => label };
  }
  function inferScaleOrder(scale) {
    return Math.sign(orderof(scale.domain())) * Math.sign(orderof(scale.range()));
  }
  function outerDimensions(dimensions) {
    const {
      marginTop,
      marginRight,
      marginBottom,
      marginLeft,
      width,
      height,
      facet: {
        marginTop: facetMarginTop,
        marginRight: facetMarginRight,
        marginBottom: facetMarginBottom,
        marginLeft: facetMarginLeft
      }
    } = dimensions;
    return {
      marginTop: Math.max(marginTop, facetMarginTop),
      marginRight: Math.max(marginRight, facetMarginRight),
      marginBottom: Math.max(marginBottom, facetMarginBottom),
      marginLeft: Math.max(marginLeft, facetMarginLeft),
      width,
      height
    };
  }
  function innerDimensions({ fx, fy }, dimensions) {
    const { marginTop, marginRight, marginBottom, marginLeft, width, height } = outerDimensions(dimensions);
    return {
      marginTop,
      marginRight,
      marginBottom,
      marginLeft,
      width: fx ? fx.scale.bandwidth() + marginLeft + marginRight : width,
      height: fy ? fy.scale.bandwidth() + marginTop + marginBottom : height,
      facet: { width, height }
    };
  }
  function autoScaleRangeX(scale, dimensions) {
    if (scale.range === void 0) {
      const { insetLeft, insetRight } = scale;
      const { width, marginLeft = 0, marginRight = 0 } = dimensions;
      const left2 = marginLeft + insetLeft;
      const right2 = width - marginRight - insetRight;
      scale.range = [left2, Math.max(left2, right2)];
      if (!isOrdinalScale(scale)) scale.range = piecewiseRange(scale);
      scale.scale.range(scale.range);
    }
    autoScaleRound(scale);
  }
  function autoScaleRangeY(scale, dimensions) {
    if (scale.range === void 0) {
      const { insetTop, insetBottom } = scale;
      const { height, marginTop = 0, marginBottom = 0 } = dimensions;
      const top2 = marginTop + insetTop;
      const bottom2 = height - marginBottom - insetBottom;
      scale.range = [Math.max(top2, bottom2), top2];
      if (!isOrdinalScale(scale)) scale.range = piecewiseRange(scale);
      else scale.range.reverse();
      scale.scale.range(scale.range);
    }
    autoScaleRound(scale);
  }
  function autoScaleRound(scale) {
    if (scale.round === void 0 && isBandScale(scale) && roundError(scale) <= 30) {
      scale.scale.round(true);
    }
  }
  function roundError({ scale }) {
    const n = scale.domain().length;
    const [start, stop] = scale.range();
    const paddingInner = scale.paddingInner ? scale.paddingInner() : 1;
    const paddingOuter = scale.paddingOuter ? scale.paddingOuter() : scale.padding();
    const m = n - paddingInner;
    const step2 = Math.abs(stop - start) / Math.max(1, m + paddingOuter * 2);
    return (step2 - Math.floor(step2)) * m;
  }
  function piecewiseRange(scale) {
    const length2 = scale.scale.domain().length + isThresholdScale(scale);
    if (!(length2 > 2)) return scale.range;
    const [start, end] = scale.range;
    return Array.from({ length: length2 }, (_, i) => start + i / (length2 - 1) * (end - start));
  }
  function createScale(key, channels = [], options = {}) {
    const type = inferScaleType(key, channels, options);
    if (options.type === void 0 && options.domain === void 0 && options.range === void 0 && options.interval == null && key !== "fx" && key !== "fy" && isOrdinalScale({ type })) {
      const values2 = channels.map(({ value: value2 }) => value2).filter((value2) => value2 !== void 0);
      if (values2.some(isTemporal))
        warn(
          `Warning: some data associated with the ${key} scale are dates. Dates are typically associated with a "utc" or "time" scale rather than a "${formatScaleType(
            type
          )}" scale. If you are using a bar mark, you probably want a rect mark with the interval option instead; if you are using a group transform, you probably want a bin transform instead. If you want to treat this data as ordinal, you can specify the interval of the ${key} scale (e.g., d3.utcDay), or you can suppress this warning by setting the type of the ${key} scale to "${formatScaleType(
            type
          )}".`
        );
      else if (values2.some(isTemporalString))
        warn(
          `Warning: some data associated with the ${key} scale are strings that appear to be dates (e.g., YYYY-MM-DD). If these strings represent dates, you should parse them to Date objects. Dates are typically associated with a "utc" or "time" scale rather than a "${formatScaleType(
            type
          )}" scale. If you are using a bar mark, you probably want a rect mark with the interval option instead; if you are using a group transform, you probably want a bin transform instead. If you want to treat this data as ordinal, you can suppress this warning by setting the type of the ${key} scale to "${formatScaleType(
            type
          )}".`
        );
      else if (values2.some(isNumericString))
        warn(
          `Warning: some data associated with the ${key} scale are strings that appear to be numbers. If these strings represent numbers, you should parse or coerce them to numbers. Numbers are typically associated with a "linear" scale rather than a "${formatScaleType(
            type
          )}" scale. If you want to treat this data as ordinal, you can specify the interval of the ${key} scale (e.g., 1 for integers), or you can suppress this warning by setting the type of the ${key} scale to "${formatScaleType(
            type
          )}".`
        );
    }
    options.type = type;
    switch (type) {
      case "diverging":
      case "diverging-sqrt":
      case "diverging-pow":
      case "diverging-log":
      case "diverging-symlog":
      case "cyclical":
      case "sequential":
      case "linear":
      case "sqrt":
      case "threshold":
      case "quantile":
      case "pow":
      case "log":
      case "symlog":
        options = coerceType(channels, options, coerceNumbers);
        break;
      case "identity":
        switch (registry.get(key)) {
          case position$1:
            options = coerceType(channels, options, coerceNumbers);
            break;
          case symbol:
            options = coerceType(channels, options, coerceSymbols);
            break;
        }
        break;
      case "utc":
      case "time":
        options = coerceType(channels, options, coerceDates);
        break;
    }
    switch (type) {
      case "diverging":
        return createScaleDiverging(key, channels, options);
      case "diverging-sqrt":
        return createScaleDivergingSqrt(key, channels, options);
      case "diverging-pow":
        return createScaleDivergingPow(key, channels, options);
      case "diverging-log":
        return createScaleDivergingLog(key, channels, options);
      case "diverging-symlog":
        return createScaleDivergingSymlog(key, channels, options);
      case "categorical":
      case "ordinal":
      case ordinalImplicit:
        return createScaleOrdinal(key, channels, options);
      case "cyclical":
      case "sequential":
      case "linear":
        return createScaleLinear(key, channels, options);
      case "sqrt":
        return createScaleSqrt(key, channels, options);
      case "threshold":
        return createScaleThreshold(key, channels, options);
      case "quantile":
        return createScaleQuantile(key, channels, options);
      case "quantize":
        return createScaleQuantize(key, channels, options);
      case "pow":
        return createScalePow(key, channels, options);
      case "log":
        return createScaleLog(key, channels, options);
      case "symlog":
        return createScaleSymlog(key, channels, options);
      case "utc":
        return createScaleUtc(key, channels, options);
      case "time":
        return createScaleTime(key, channels, options);
      case "point":
        return createScalePoint(key, channels, options);
      case "band":
        return createScaleBand(key, channels, options);
      case "identity":
        return createScaleIdentity(key);
      case void 0:
        return;
      default:
        throw new Error(`unknown scale type: ${type}`);
    }
  }
  function formatScaleType(type) {
    return typeof type === "symbol" ? type.description : type;
  }
  function maybeScaleType(type) {
    return typeof type === "string" ? `${type}`.toLowerCase() : type;
  }
  var typeProjection = { toString: () => "projection" };
  function inferScaleType(key, channels, { type, domain, range: range3, scheme: scheme2, pivot, projection: projection3 }) {
    type = maybeScaleType(type);
    if (key === "fx" || key === "fy") return "band";
    if ((key === "x" || key === "y") && projection3 != null) type = typeProjection;
    for (const channel of channels) {
      const t = maybeScaleType(channel.type);
      if (t === void 0) continue;
      else if (type === void 0) type = t;
      else if (type !== t) throw new Error(`scale incompatible with channel: ${type} !== ${t}`);
    }
    if (type === typeProjection) return;
    if (type !== void 0) return type;
    if (domain === void 0 && !channels.some(({ value: value2 }) => value2 !== void 0)) return;
    const kind = registry.get(key);
    if (kind === radius) return "sqrt";
    if (kind === opacity || kind === length) return "linear";
    if (kind === symbol) return "ordinal";
    const n = (domain ?? range3)?.length;
    if (n < 2 || n > 2) return asOrdinalType(kind);
    if (domain !== void 0) {
      if (isOrdinal(domain)) return asOrdinalType(kind);
      if (isTemporal(domain)) return "utc";
    } else {
      const values2 = channels.map(({ value: value2 }) => value2).filter((value2) => value2 !== void 0);
      if (values2.some(isOrdinal)) return asOrdinalType(kind);
      if (values2.some(isTemporal)) return "utc";
    }
    if (kind === color2) {
      if (pivot != null || isDivergingScheme(scheme2)) return "diverging";
      if (isCategoricalScheme(scheme2)) return "categorical";
    }
    return "linear";
  }
  function asOrdinalType(kind) {
    switch (kind) {
      case position$1:
        return "point";
      case color2:
        return ordinalImplicit;
      default:
        return "ordinal";
    }
  }
  function isOrdinalScale({ type }) {
    return type === "ordinal" || type === "point" || type === "band" || type === ordinalImplicit;
  }
  function isThresholdScale({ type }) {
    return type === "threshold";
  }
  function isBandScale({ type }) {
    return type === "point" || type === "band";
  }
  function isCollapsed(scale) {
    if (scale === void 0) return true;
    const domain = scale.domain();
    const value2 = scale(domain[0]);
    for (let i = 1, n = domain.length; i < n; ++i) {
      if (scale(domain[i]) - value2) {
        return false;
      }
    }
    return true;
  }
  function coerceType(channels, { domain, ...options }, coerceValues) {
    for (const c3 of channels) {
      if (c3.value !== void 0) {
        if (domain === void 0) domain = c3.value?.domain;
        c3.value = coerceValues(c3.value);
      }
    }
    return {
      domain: domain === void 0 ? domain : coerceValues(domain),
      ...options
    };
  }
  function coerceSymbols(values2) {
    return map$1(values2, maybeSymbol);
  }
  function exposeScales(scales, context) {
    return (key) => {
      if (!registry.has(key = `${key}`)) throw new Error(`unknown scale: ${key}`);
      return (key === "projection" ? context : scales)[key];
    };
  }
  function exposeScale({ scale, type, domain, range: range3, interpolate, interval, transform: transform2, percent: percent2, pivot }) {
    if (type === "identity") return { type: "identity", apply: (d) => d, invert: (d) => d };
    const unknown = scale.unknown ? scale.unknown() : void 0;
    return {
      type,
      domain: slice3(domain),
      // defensive copy
      ...range3 !== void 0 && { range: slice3(range3) },
      // defensive copy
      ...transform2 !== void 0 && { transform: transform2 },
      ...percent2 && { percent: percent2 },
      // only exposed if truthy
      ...unknown !== void 0 && { unknown },
      ...interval !== void 0 && { interval },
      // quantitative
      ...interpolate !== void 0 && { interpolate },
      ...scale.clamp && { clamp: scale.clamp() },
      // diverging (always asymmetric; we never want to apply the symmetric transform twice)
      ...pivot !== void 0 && { pivot, symmetric: false },
      // log, diverging-log
      ...scale.base && { base: scale.base() },
      // pow, diverging-pow
      ...scale.exponent && { exponent: scale.exponent() },
      // symlog, diverging-symlog
      ...scale.constant && { constant: scale.constant() },
      // band, point
      ...scale.align && { align: scale.align(), round: scale.round() },
      ...scale.padding && (scale.paddingInner ? { paddingInner: scale.paddingInner(), paddingOuter: scale.paddingOuter() } : { padding: scale.padding() }),
      ...scale.bandwidth && { bandwidth: scale.bandwidth(), step: scale.step() },
      // utilities
      apply: (t) => scale(t),
      ...scale.invert && { invert: (t) => scale.invert(t) }
    };
  }
  var unset = /* @__PURE__ */ Symbol("unset");
  function memoize1(compute) {
    return (compute.length === 1 ? memoize1Arg : memoize1Args)(compute);
  }
  function memoize1Arg(compute) {
    let cacheValue;
    let cacheKey = unset;
    return (key) => {
      if (!Object.is(cacheKey, key)) {
        cacheKey = key;
        cacheValue = compute(key);
      }
      return cacheValue;
    };
  }
  function memoize1Args(compute) {
    let cacheValue, cacheKeys;
    return (...keys) => {
      if (cacheKeys?.length !== keys.length || cacheKeys.some((k2, i) => !Object.is(k2, keys[i]))) {
        cacheKeys = keys;
        cacheValue = compute(...keys);
      }
      return cacheValue;
    };
  }
  var numberFormat = memoize1((locale3) => {
    return new Intl.NumberFormat(locale3);
  });
  var monthFormat = memoize1((locale3, month) => {
    return new Intl.DateTimeFormat(locale3, { timeZone: "UTC", ...month && { month } });
  });
  var weekdayFormat = memoize1((locale3, weekday) => {
    return new Intl.DateTimeFormat(locale3, { timeZone: "UTC", ...weekday && { weekday } });
  });
  function formatNumber(locale3 = "en-US") {
    const format3 = numberFormat(locale3);
    return (i) => i != null && !isNaN(i) ? format3.format(i) : void 0;
  }
  function formatIsoDate(date3) {
    return format2(date3, "Invalid Date");
  }
  function formatAuto(locale3 = "en-US") {
    const number5 = formatNumber(locale3);
    return (v) => (v instanceof Date ? formatIsoDate : typeof v === "number" ? number5 : string2)(v);
  }
  var formatDefault = formatAuto();
  var offset = typeof window !== "undefined" && !(window.devicePixelRatio > 1) ? 0.5 : 0;
  var nextClipId = 0;
  var nextFilterId = 0;
  function getClipId() {
    return `plot-clip-${++nextClipId}`;
  }
  function getFilterId() {
    return `plot-filter-${++nextFilterId}`;
  }
  function styles(mark, {
    title,
    href,
    ariaLabel: variaLabel,
    ariaDescription,
    ariaHidden,
    target,
    fill: fill2,
    fillOpacity,
    stroke,
    strokeWidth,
    strokeOpacity,
    strokeLinejoin,
    strokeLinecap,
    strokeMiterlimit,
    strokeDasharray,
    strokeDashoffset,
    opacity: opacity2,
    mixBlendMode,
    imageFilter,
    paintOrder,
    pointerEvents,
    shapeRendering,
    channels
  }, {
    ariaLabel: cariaLabel,
    fill: defaultFill = "currentColor",
    fillOpacity: defaultFillOpacity,
    stroke: defaultStroke = "none",
    strokeOpacity: defaultStrokeOpacity,
    strokeWidth: defaultStrokeWidth,
    strokeLinecap: defaultStrokeLinecap,
    strokeLinejoin: defaultStrokeLinejoin,
    strokeMiterlimit: defaultStrokeMiterlimit,
    paintOrder: defaultPaintOrder
  }) {
    if (defaultFill === null) {
      fill2 = null;
      fillOpacity = null;
    }
    if (defaultStroke === null) {
      stroke = null;
      strokeOpacity = null;
    }
    if (isNoneish(defaultFill)) {
      if (!isNoneish(defaultStroke) && (!isNoneish(fill2) || channels?.fill)) defaultStroke = "none";
    } else {
      if (isNoneish(defaultStroke) && (!isNoneish(stroke) || channels?.stroke)) defaultFill = "none";
    }
    const [vfill, cfill] = maybeColorChannel(fill2, defaultFill);
    const [vfillOpacity, cfillOpacity] = maybeNumberChannel(fillOpacity, defaultFillOpacity);
    const [vstroke, cstroke] = maybeColorChannel(stroke, defaultStroke);
    const [vstrokeOpacity, cstrokeOpacity] = maybeNumberChannel(strokeOpacity, defaultStrokeOpacity);
    const [vopacity, copacity] = maybeNumberChannel(opacity2);
    if (!isNone(cstroke)) {
      if (strokeWidth === void 0) strokeWidth = defaultStrokeWidth;
      if (strokeLinecap === void 0) strokeLinecap = defaultStrokeLinecap;
      if (strokeLinejoin === void 0) strokeLinejoin = defaultStrokeLinejoin;
      if (strokeMiterlimit === void 0 && !isRound(strokeLinejoin)) strokeMiterlimit = defaultStrokeMiterlimit;
      if (!isNone(cfill) && paintOrder === void 0) paintOrder = defaultPaintOrder;
    }
    const [vstrokeWidth, cstrokeWidth] = maybeNumberChannel(strokeWidth);
    if (defaultFill !== null) {
      mark.fill = impliedString(cfill, "currentColor");
      mark.fillOpacity = impliedNumber(cfillOpacity, 1);
    }
    if (defaultStroke !== null) {
      mark.stroke = impliedString(cstroke, "none");
      mark.strokeWidth = impliedNumber(cstrokeWidth, 1);
      mark.strokeOpacity = impliedNumber(cstrokeOpacity, 1);
      mark.strokeLinejoin = impliedString(strokeLinejoin, "miter");
      mark.strokeLinecap = impliedString(strokeLinecap, "butt");
      mark.strokeMiterlimit = impliedNumber(strokeMiterlimit, 4);
      mark.strokeDasharray = impliedString(strokeDasharray, "none");
      mark.strokeDashoffset = impliedString(strokeDashoffset, "0");
    }
    mark.target = string2(target);
    mark.ariaLabel = string2(cariaLabel);
    mark.ariaDescription = string2(ariaDescription);
    mark.ariaHidden = string2(ariaHidden);
    mark.opacity = impliedNumber(copacity, 1);
    mark.mixBlendMode = impliedString(mixBlendMode, "normal");
    mark.imageFilter = impliedString(imageFilter, "none");
    mark.paintOrder = impliedString(paintOrder, "normal");
    mark.pointerEvents = impliedString(pointerEvents, "auto");
    mark.shapeRendering = impliedString(shapeRendering, "auto");
    return {
      title: { value: title, optional: true, filter: null },
      href: { value: href, optional: true, filter: null },
      ariaLabel: { value: variaLabel, optional: true, filter: null },
      fill: { value: vfill, scale: "auto", optional: true },
      fillOpacity: { value: vfillOpacity, scale: "auto", optional: true },
      stroke: { value: vstroke, scale: "auto", optional: true },
      strokeOpacity: { value: vstrokeOpacity, scale: "auto", optional: true },
      strokeWidth: { value: vstrokeWidth, optional: true },
      opacity: { value: vopacity, scale: "auto", optional: true }
    };
  }
  function applyTitle(selection2, L) {
    if (L)
      selection2.filter((i) => nonempty(L[i])).append("title").call(applyText, L);
  }
  function applyTitleGroup(selection2, L) {
    if (L)
      selection2.filter(([i]) => nonempty(L[i])).append("title").call(applyTextGroup, L);
  }
  function applyText(selection2, T) {
    if (T) selection2.text((i) => formatDefault(T[i]));
  }
  function applyTextGroup(selection2, T) {
    if (T) selection2.text(([i]) => formatDefault(T[i]));
  }
  function applyChannelStyles(selection2, { target, tip: tip2 }, {
    ariaLabel: AL,
    title: T,
    fill: F,
    fillOpacity: FO,
    stroke: S,
    strokeOpacity: SO,
    strokeWidth: SW,
    opacity: O,
    href: H
  }) {
    if (AL) applyAttr(selection2, "aria-label", (i) => AL[i]);
    if (F) applyAttr(selection2, "fill", (i) => F[i]);
    if (FO) applyAttr(selection2, "fill-opacity", (i) => FO[i]);
    if (S) applyAttr(selection2, "stroke", (i) => S[i]);
    if (SO) applyAttr(selection2, "stroke-opacity", (i) => SO[i]);
    if (SW) applyAttr(selection2, "stroke-width", (i) => SW[i]);
    if (O) applyAttr(selection2, "opacity", (i) => O[i]);
    if (H) applyHref(selection2, (i) => H[i], target);
    if (!tip2) applyTitle(selection2, T);
  }
  function applyGroupedChannelStyles(selection2, { target, tip: tip2 }, {
    ariaLabel: AL,
    title: T,
    fill: F,
    fillOpacity: FO,
    stroke: S,
    strokeOpacity: SO,
    strokeWidth: SW,
    opacity: O,
    href: H
  }) {
    if (AL) applyAttr(selection2, "aria-label", ([i]) => AL[i]);
    if (F) applyAttr(selection2, "fill", ([i]) => F[i]);
    if (FO) applyAttr(selection2, "fill-opacity", ([i]) => FO[i]);
    if (S) applyAttr(selection2, "stroke", ([i]) => S[i]);
    if (SO) applyAttr(selection2, "stroke-opacity", ([i]) => SO[i]);
    if (SW) applyAttr(selection2, "stroke-width", ([i]) => SW[i]);
    if (O) applyAttr(selection2, "opacity", ([i]) => O[i]);
    if (H) applyHref(selection2, ([i]) => H[i], target);
    if (!tip2) applyTitleGroup(selection2, T);
  }
  function groupAesthetics({
    ariaLabel: AL,
    title: T,
    fill: F,
    fillOpacity: FO,
    stroke: S,
    strokeOpacity: SO,
    strokeWidth: SW,
    opacity: O,
    href: H
  }, { tip: tip2 }) {
    return [AL, tip2 ? void 0 : T, F, FO, S, SO, SW, O, H].filter((c3) => c3 !== void 0);
  }
  function groupZ(I, Z, z) {
    const G = group(I, (i) => Z[i]);
    if (z === void 0 && G.size > 1 + I.length >> 1) {
      warn(
        `Warning: the implicit z channel has high cardinality. This may occur when the fill or stroke channel is associated with quantitative data rather than ordinal or categorical data. You can suppress this warning by setting the z option explicitly; if this data represents a single series, set z to null.`
      );
    }
    return G.values();
  }
  function* groupIndex(I, position, mark, channels) {
    const { z } = mark;
    const { z: Z } = channels;
    const A5 = groupAesthetics(channels, mark);
    const C2 = [...position, ...A5];
    for (const G of Z ? groupZ(I, Z, z) : [I]) {
      let Ag;
      let Gg;
      out: for (const i of G) {
        for (const c3 of C2) {
          if (!defined(c3[i])) {
            if (Gg) Gg.push(-1);
            continue out;
          }
        }
        if (Ag === void 0) {
          if (Gg) yield Gg;
          Ag = A5.map((c3) => keyof2(c3[i])), Gg = [i];
          continue;
        }
        Gg.push(i);
        for (let j = 0; j < A5.length; ++j) {
          const k2 = keyof2(A5[j][i]);
          if (k2 !== Ag[j]) {
            yield Gg;
            Ag = A5.map((c3) => keyof2(c3[i])), Gg = [i];
            continue out;
          }
        }
      }
      if (Gg) yield Gg;
    }
  }
  function applyClip(selection2, mark, dimensions, context) {
    let clipUrl;
    const { clip: clip2 = context.clip } = mark;
    if (clip2 === "frame") {
      selection2 = create("svg:g", context).each(function() {
        this.appendChild(selection2.node());
        selection2.node = () => this;
      });
      clipUrl = getFrameClip(context, dimensions);
    } else if (clip2) {
      clipUrl = getGeoClip(clip2, context);
    }
    applyAttr(selection2, "aria-label", mark.ariaLabel);
    applyAttr(selection2, "aria-description", mark.ariaDescription);
    applyAttr(selection2, "aria-hidden", mark.ariaHidden);
    applyAttr(selection2, "clip-path", clipUrl);
  }
  function memoizeClip(clip2) {
    const cache = /* @__PURE__ */ new WeakMap();
    return (context, dimensions) => {
      let url = cache.get(context);
      if (!url) {
        const id = getClipId();
        select(context.ownerSVGElement).append("clipPath").attr("id", id).call(clip2, context, dimensions);
        cache.set(context, url = `url(#${id})`);
      }
      return url;
    };
  }
  var getFrameClip = memoizeClip((clipPath, context, dimensions) => {
    const { width, height, marginLeft, marginRight, marginTop, marginBottom } = dimensions;
    clipPath.append("rect").attr("x", marginLeft).attr("y", marginTop).attr("width", width - marginRight - marginLeft).attr("height", height - marginTop - marginBottom);
  });
  var geoClipCache = /* @__PURE__ */ new WeakMap();
  var sphere$1 = { type: "Sphere" };
  function getGeoClip(geo, context) {
    let cache, url;
    if (!(cache = geoClipCache.get(context))) geoClipCache.set(context, cache = /* @__PURE__ */ new WeakMap());
    if (geo.type === "Sphere") geo = sphere$1;
    if (!(url = cache.get(geo))) {
      const id = getClipId();
      select(context.ownerSVGElement).append("clipPath").attr("id", id).append("path").attr("d", context.path()(geo));
      cache.set(geo, url = `url(#${id})`);
    }
    return url;
  }
  function applyIndirectStyles(selection2, mark, dimensions, context) {
    applyClip(selection2, mark, dimensions, context);
    applyAttr(selection2, "class", mark.className);
    applyAttr(selection2, "fill", mark.fill);
    applyAttr(selection2, "fill-opacity", mark.fillOpacity);
    applyAttr(selection2, "stroke", mark.stroke);
    applyAttr(selection2, "stroke-width", mark.strokeWidth);
    applyAttr(selection2, "stroke-opacity", mark.strokeOpacity);
    applyAttr(selection2, "stroke-linejoin", mark.strokeLinejoin);
    applyAttr(selection2, "stroke-linecap", mark.strokeLinecap);
    applyAttr(selection2, "stroke-miterlimit", mark.strokeMiterlimit);
    applyAttr(selection2, "stroke-dasharray", mark.strokeDasharray);
    applyAttr(selection2, "stroke-dashoffset", mark.strokeDashoffset);
    applyAttr(selection2, "shape-rendering", mark.shapeRendering);
    applyAttr(selection2, "filter", mark.imageFilter);
    applyAttr(selection2, "paint-order", mark.paintOrder);
    const { pointerEvents = context.pointerSticky === false ? "none" : void 0 } = mark;
    applyAttr(selection2, "pointer-events", pointerEvents);
  }
  function applyDirectStyles(selection2, mark) {
    applyStyle(selection2, "mix-blend-mode", mark.mixBlendMode);
    applyAttr(selection2, "opacity", mark.opacity);
  }
  function applyHref(selection2, href, target) {
    selection2.each(function(i) {
      const h = href(i);
      if (h != null) {
        const a2 = this.ownerDocument.createElementNS(namespaces.svg, "a");
        a2.setAttribute("fill", "inherit");
        a2.setAttributeNS(namespaces.xlink, "href", h);
        if (target != null) a2.setAttribute("target", target);
        this.parentNode.insertBefore(a2, this).appendChild(this);
      }
    });
  }
  function applyAttr(selection2, name, value2) {
    if (value2 != null) selection2.attr(name, value2);
  }
  function applyStyle(selection2, name, value2) {
    if (value2 != null) selection2.style(name, value2);
  }
  function applyTransform(selection2, mark, { x: x2, y: y2 }, tx = offset, ty = offset) {
    tx += mark.dx;
    ty += mark.dy;
    if (x2?.bandwidth) tx += x2.bandwidth() / 2;
    if (y2?.bandwidth) ty += y2.bandwidth() / 2;
    if (tx || ty) selection2.attr("transform", `translate(${tx},${ty})`);
  }
  function impliedString(value2, impliedValue) {
    if ((value2 = string2(value2)) !== impliedValue) return value2;
  }
  function impliedNumber(value2, impliedValue) {
    if ((value2 = number$12(value2)) !== impliedValue) return value2;
  }
  var validClassName = /^-?([_a-z]|[\240-\377]|\\[0-9a-f]{1,6}(\r\n|[ \t\r\n\f])?|\\[^\r\n\f0-9a-f])([_a-z0-9-]|[\240-\377]|\\[0-9a-f]{1,6}(\r\n|[ \t\r\n\f])?|\\[^\r\n\f0-9a-f])*$/i;
  function maybeClassName(name) {
    if (name === void 0) return "plot-d6a7b5";
    name = `${name}`;
    if (!validClassName.test(name)) throw new Error(`invalid class name: ${name}`);
    return name;
  }
  function applyInlineStyles(selection2, style) {
    if (typeof style === "string") {
      selection2.property("style", style);
    } else if (style != null) {
      for (const element2 of selection2) {
        Object.assign(element2.style, style);
      }
    }
  }
  function applyFrameAnchor({ frameAnchor }, { width, height, marginTop, marginRight, marginBottom, marginLeft }) {
    return [
      /left$/.test(frameAnchor) ? marginLeft : /right$/.test(frameAnchor) ? width - marginRight : (marginLeft + width - marginRight) / 2,
      /^top/.test(frameAnchor) ? marginTop : /^bottom/.test(frameAnchor) ? height - marginBottom : (marginTop + height - marginBottom) / 2
    ];
  }
  function createDimensions(scales, marks2, options = {}) {
    let marginTopDefault = 0.5 - offset, marginRightDefault = 0.5 + offset, marginBottomDefault = 0.5 + offset, marginLeftDefault = 0.5 - offset;
    for (const { marginTop: marginTop2, marginRight: marginRight2, marginBottom: marginBottom2, marginLeft: marginLeft2 } of marks2) {
      if (marginTop2 > marginTopDefault) marginTopDefault = marginTop2;
      if (marginRight2 > marginRightDefault) marginRightDefault = marginRight2;
      if (marginBottom2 > marginBottomDefault) marginBottomDefault = marginBottom2;
      if (marginLeft2 > marginLeftDefault) marginLeftDefault = marginLeft2;
    }
    let {
      margin,
      marginTop = margin !== void 0 ? margin : marginTopDefault,
      marginRight = margin !== void 0 ? margin : marginRightDefault,
      marginBottom = margin !== void 0 ? margin : marginBottomDefault,
      marginLeft = margin !== void 0 ? margin : marginLeftDefault
    } = options;
    marginTop = +marginTop;
    marginRight = +marginRight;
    marginBottom = +marginBottom;
    marginLeft = +marginLeft;
    let {
      width = 640,
      height = autoHeight(scales, options, {
        width,
        marginTopDefault,
        marginRightDefault,
        marginBottomDefault,
        marginLeftDefault
      }) + Math.max(0, marginTop - marginTopDefault + marginBottom - marginBottomDefault)
    } = options;
    width = +width;
    height = +height;
    const dimensions = {
      width,
      height,
      marginTop,
      marginRight,
      marginBottom,
      marginLeft
    };
    if (scales.fx || scales.fy) {
      let {
        margin: facetMargin,
        marginTop: facetMarginTop = facetMargin !== void 0 ? facetMargin : marginTop,
        marginRight: facetMarginRight = facetMargin !== void 0 ? facetMargin : marginRight,
        marginBottom: facetMarginBottom = facetMargin !== void 0 ? facetMargin : marginBottom,
        marginLeft: facetMarginLeft = facetMargin !== void 0 ? facetMargin : marginLeft
      } = options.facet ?? {};
      facetMarginTop = +facetMarginTop;
      facetMarginRight = +facetMarginRight;
      facetMarginBottom = +facetMarginBottom;
      facetMarginLeft = +facetMarginLeft;
      dimensions.facet = {
        marginTop: facetMarginTop,
        marginRight: facetMarginRight,
        marginBottom: facetMarginBottom,
        marginLeft: facetMarginLeft
      };
    }
    return dimensions;
  }
  function autoHeight({ x: x2, y: y2, fy, fx }, { projection: projection3, aspectRatio }, { width, marginTopDefault, marginRightDefault, marginBottomDefault, marginLeftDefault }) {
    const nfy = fy ? fy.scale.domain().length || 1 : 1;
    const ar = projectionAspectRatio(projection3);
    if (ar) {
      const nfx = fx ? fx.scale.domain().length : 1;
      const far = (1.1 * nfy - 0.1) / (1.1 * nfx - 0.1) * ar;
      const lar = Math.max(0.1, Math.min(10, far));
      return Math.round((width - marginLeftDefault - marginRightDefault) * lar + marginTopDefault + marginBottomDefault);
    }
    const ny = y2 ? isOrdinalScale(y2) ? y2.scale.domain().length || 1 : Math.max(7, 17 / nfy) : 1;
    if (aspectRatio != null) {
      aspectRatio = +aspectRatio;
      if (!(isFinite(aspectRatio) && aspectRatio > 0)) throw new Error(`invalid aspectRatio: ${aspectRatio}`);
      const ratio = aspectRatioLength("y", y2) / (aspectRatioLength("x", x2) * aspectRatio);
      const fxb = fx ? fx.scale.bandwidth() : 1;
      const fyb = fy ? fy.scale.bandwidth() : 1;
      const w = fxb * (width - marginLeftDefault - marginRightDefault) - x2.insetLeft - x2.insetRight;
      return (ratio * w + y2.insetTop + y2.insetBottom) / fyb + marginTopDefault + marginBottomDefault;
    }
    return !!(y2 || fy) * Math.max(1, Math.min(60, ny * nfy)) * 20 + !!fx * 30 + 60;
  }
  function aspectRatioLength(k2, scale) {
    if (!scale) throw new Error(`aspectRatio requires ${k2} scale`);
    const { type, domain } = scale;
    let transform2;
    switch (type) {
      case "linear":
      case "utc":
      case "time":
        transform2 = Number;
        break;
      case "pow": {
        const exponent2 = scale.scale.exponent();
        transform2 = (x2) => Math.pow(x2, exponent2);
        break;
      }
      case "log":
        transform2 = Math.log;
        break;
      case "point":
      case "band":
        return domain.length;
      default:
        throw new Error(`unsupported ${k2} scale for aspectRatio: ${type}`);
    }
    const [min3, max2] = extent(domain);
    return Math.abs(transform2(max2) - transform2(min3));
  }
  function createFacets(channelsByScale, options) {
    const { fx, fy } = createScales(channelsByScale, options);
    const fxDomain = fx?.scale.domain();
    const fyDomain = fy?.scale.domain();
    return fxDomain && fyDomain ? cross(fxDomain, fyDomain).map(([x2, y2], i) => ({ x: x2, y: y2, i })) : fxDomain ? fxDomain.map((x2, i) => ({ x: x2, i })) : fyDomain ? fyDomain.map((y2, i) => ({ y: y2, i })) : void 0;
  }
  function recreateFacets(facets, { x: X, y: Y }) {
    X &&= facetIndex(X);
    Y &&= facetIndex(Y);
    return facets.filter(
      X && Y ? (f) => X.has(f.x) && Y.has(f.y) : X ? (f) => X.has(f.x) : (f) => Y.has(f.y)
    ).sort(
      X && Y ? (a2, b) => X.get(a2.x) - X.get(b.x) || Y.get(a2.y) - Y.get(b.y) : X ? (a2, b) => X.get(a2.x) - X.get(b.x) : (a2, b) => Y.get(a2.y) - Y.get(b.y)
    );
  }
  function facetGroups(data2, { fx, fy }) {
    const I = range2(data2);
    const FX = fx?.value;
    const FY = fy?.value;
    return fx && fy ? rollup(
      I,
      (G) => (G.fx = FX[G[0]], G.fy = FY[G[0]], G),
      (i) => FX[i],
      (i) => FY[i]
    ) : fx ? rollup(
      I,
      (G) => (G.fx = FX[G[0]], G),
      (i) => FX[i]
    ) : rollup(
      I,
      (G) => (G.fy = FY[G[0]], G),
      (i) => FY[i]
    );
  }
  function facetTranslator(fx, fy, { marginTop, marginLeft }) {
    const x2 = fx ? ({ x: x3 }) => fx(x3) - marginLeft : () => 0;
    const y2 = fy ? ({ y: y3 }) => fy(y3) - marginTop : () => 0;
    return function(d) {
      if (this.tagName === "svg") {
        this.setAttribute("x", x2(d));
        this.setAttribute("y", y2(d));
      } else {
        this.setAttribute("transform", `translate(${x2(d)},${y2(d)})`);
      }
    };
  }
  function facetExclude(index2) {
    const ex = [];
    const e = new Uint32Array(sum(index2, (d) => d.length));
    for (const i of index2) {
      let n = 0;
      for (const j of index2) {
        if (i === j) continue;
        e.set(j, n);
        n += j.length;
      }
      ex.push(e.slice(0, n));
    }
    return ex;
  }
  var facetAnchors = /* @__PURE__ */ new Map([
    ["top", facetAnchorTop],
    ["right", facetAnchorRight],
    ["bottom", facetAnchorBottom],
    ["left", facetAnchorLeft],
    ["top-left", and(facetAnchorTop, facetAnchorLeft)],
    ["top-right", and(facetAnchorTop, facetAnchorRight)],
    ["bottom-left", and(facetAnchorBottom, facetAnchorLeft)],
    ["bottom-right", and(facetAnchorBottom, facetAnchorRight)],
    ["top-empty", facetAnchorTopEmpty],
    ["right-empty", facetAnchorRightEmpty],
    ["bottom-empty", facetAnchorBottomEmpty],
    ["left-empty", facetAnchorLeftEmpty],
    ["empty", facetAnchorEmpty]
  ]);
  function maybeFacetAnchor(facetAnchor) {
    if (facetAnchor == null) return null;
    const anchor = facetAnchors.get(`${facetAnchor}`.toLowerCase());
    if (anchor) return anchor;
    throw new Error(`invalid facet anchor: ${facetAnchor}`);
  }
  var indexCache = /* @__PURE__ */ new WeakMap();
  function facetIndex(V) {
    let I = indexCache.get(V);
    if (!I) indexCache.set(V, I = new InternMap(map$1(V, (v, i) => [v, i])));
    return I;
  }
  function facetIndexOf(V, v) {
    return facetIndex(V).get(v);
  }
  function facetFind(facets, x2, y2) {
    x2 = keyof2(x2);
    y2 = keyof2(y2);
    return facets.find((f) => Object.is(keyof2(f.x), x2) && Object.is(keyof2(f.y), y2));
  }
  function facetEmpty(facets, x2, y2) {
    return facetFind(facets, x2, y2)?.empty;
  }
  function facetAnchorTop(facets, { y: Y }, { y: y2 }) {
    return Y ? facetIndexOf(Y, y2) === 0 : true;
  }
  function facetAnchorBottom(facets, { y: Y }, { y: y2 }) {
    return Y ? facetIndexOf(Y, y2) === Y.length - 1 : true;
  }
  function facetAnchorLeft(facets, { x: X }, { x: x2 }) {
    return X ? facetIndexOf(X, x2) === 0 : true;
  }
  function facetAnchorRight(facets, { x: X }, { x: x2 }) {
    return X ? facetIndexOf(X, x2) === X.length - 1 : true;
  }
  function facetAnchorTopEmpty(facets, { y: Y }, { x: x2, y: y2, empty: empty3 }) {
    if (empty3) return false;
    if (!Y) return;
    const i = facetIndexOf(Y, y2);
    if (i > 0) return facetEmpty(facets, x2, Y[i - 1]);
  }
  function facetAnchorBottomEmpty(facets, { y: Y }, { x: x2, y: y2, empty: empty3 }) {
    if (empty3) return false;
    if (!Y) return;
    const i = facetIndexOf(Y, y2);
    if (i < Y.length - 1) return facetEmpty(facets, x2, Y[i + 1]);
  }
  function facetAnchorLeftEmpty(facets, { x: X }, { x: x2, y: y2, empty: empty3 }) {
    if (empty3) return false;
    if (!X) return;
    const i = facetIndexOf(X, x2);
    if (i > 0) return facetEmpty(facets, X[i - 1], y2);
  }
  function facetAnchorRightEmpty(facets, { x: X }, { x: x2, y: y2, empty: empty3 }) {
    if (empty3) return false;
    if (!X) return;
    const i = facetIndexOf(X, x2);
    if (i < X.length - 1) return facetEmpty(facets, X[i + 1], y2);
  }
  function facetAnchorEmpty(facets, channels, { empty: empty3 }) {
    return empty3;
  }
  function and(a2, b) {
    return function() {
      return a2.apply(null, arguments) && b.apply(null, arguments);
    };
  }
  function facetFilter(facets, { channels: { fx, fy }, groups }) {
    return fx && fy ? facets.map(({ x: x2, y: y2 }) => groups.get(x2)?.get(y2) ?? []) : fx ? facets.map(({ x: x2 }) => groups.get(x2) ?? []) : facets.map(({ y: y2 }) => groups.get(y2) ?? []);
  }
  var Mark = class {
    constructor(data2, channels = {}, options = {}, defaults) {
      const {
        facet = "auto",
        facetAnchor,
        fx,
        fy,
        sort: sort3,
        dx = 0,
        dy = 0,
        margin = 0,
        marginTop = margin,
        marginRight = margin,
        marginBottom = margin,
        marginLeft = margin,
        className,
        clip: clip2 = defaults?.clip,
        channels: extraChannels,
        tip: tip2,
        pool = defaults?.pool,
        render
      } = options;
      this.data = data2;
      this.sort = isDomainSort(sort3) ? sort3 : null;
      this.initializer = initializer(options).initializer;
      this.transform = this.initializer ? options.transform : basic(options).transform;
      if (facet === null || facet === false) {
        this.facet = null;
      } else {
        this.facet = keyword(facet === true ? "include" : facet, "facet", ["auto", "include", "exclude", "super"]);
        this.fx = data2 === singleton && typeof fx === "string" ? [fx] : fx;
        this.fy = data2 === singleton && typeof fy === "string" ? [fy] : fy;
      }
      this.facetAnchor = maybeFacetAnchor(facetAnchor);
      channels = maybeNamed(channels);
      if (extraChannels !== void 0) channels = { ...maybeChannels(extraChannels), ...channels };
      if (defaults !== void 0) channels = { ...styles(this, options, defaults), ...channels };
      this.channels = Object.fromEntries(
        Object.entries(channels).map(([name, channel]) => {
          if (isOptions(channel.value)) {
            const { value: value2, label = channel.label, scale = channel.scale } = channel.value;
            channel = { ...channel, label, scale, value: value2 };
          }
          if (data2 === singleton && typeof channel.value === "string") {
            const { value: value2 } = channel;
            channel = { ...channel, value: [value2] };
          }
          return [name, channel];
        }).filter(([name, { value: value2, optional }]) => {
          if (value2 != null) return true;
          if (optional) return false;
          throw new Error(`missing channel value: ${name}`);
        })
      );
      this.dx = +dx;
      this.dy = +dy;
      this.marginTop = +marginTop;
      this.marginRight = +marginRight;
      this.marginBottom = +marginBottom;
      this.marginLeft = +marginLeft;
      this.clip = maybeClip(clip2);
      this.tip = maybeTip(tip2);
      this.pool = !!pool;
      this.className = string2(className);
      if (this.facet === "super") {
        if (fx || fy) throw new Error(`super-faceting cannot use fx or fy`);
        for (const name in this.channels) {
          const { scale } = channels[name];
          if (scale !== "x" && scale !== "y") continue;
          throw new Error(`super-faceting cannot use x or y`);
        }
      }
      if (render != null) {
        this.render = composeRender(render, this.render);
      }
    }
    initialize(facets, facetChannels, plotOptions) {
      let data2 = dataify(this.data);
      if (facets === void 0 && data2 != null) facets = [range2(data2)];
      const originalFacets = facets;
      if (this.transform != null) ({ facets, data: data2 } = this.transform(data2, facets, plotOptions)), data2 = dataify(data2);
      if (facets !== void 0) facets.original = originalFacets;
      const channels = createChannels(this.channels, data2);
      if (this.sort != null) channelDomain(data2, facets, channels, facetChannels, this.sort);
      return { data: data2, facets, channels };
    }
    filter(index2, channels, values2) {
      for (const name in channels) {
        const { filter: filter2 = defined } = channels[name];
        if (filter2 !== null) {
          const value2 = values2[name];
          index2 = index2.filter((i) => filter2(value2[i]));
        }
      }
      return index2;
    }
    // If there is a projection, and there are paired x and y channels associated
    // with the x and y scale respectively (and not already in screen coordinates
    // as with an initializer), then apply the projection, replacing the x and y
    // values. Note that the x and y scales themselves don’t exist if there is a
    // projection, but whether the channels are associated with scales still
    // determines whether the projection should apply; think of the projection as
    // a combination xy-scale.
    project(channels, values2, context) {
      for (const cx in channels) {
        if (channels[cx].scale === "x" && /^x|x$/.test(cx)) {
          const cy = cx.replace(/^x|x$/, "y");
          if (cy in channels && channels[cy].scale === "y") {
            project(cx, cy, values2, context.projection);
          }
        }
      }
    }
    scale(channels, scales, context) {
      const values2 = valueObject(channels, scales);
      if (context.projection) this.project(channels, values2, context);
      return values2;
    }
    plot({ marks: marks2 = [], ...options } = {}) {
      return plot({ ...options, marks: [...marks2, this] });
    }
  };
  function marks(...marks2) {
    marks2.plot = Mark.prototype.plot;
    return marks2;
  }
  function composeRender(r1, r2) {
    if (r1 == null) return r2 === null ? void 0 : r2;
    if (r2 == null) return r1 === null ? void 0 : r1;
    if (typeof r1 !== "function") throw new TypeError(`invalid render transform: ${r1}`);
    if (typeof r2 !== "function") throw new TypeError(`invalid render transform: ${r2}`);
    return function(i, s2, v, d, c3, next) {
      return r1.call(this, i, s2, v, d, c3, (i2, s3, v2, d2, c4) => {
        return r2.call(this, i2, s3, v2, d2, c4, next);
      });
    };
  }
  function maybeChannels(channels) {
    return Object.fromEntries(
      Object.entries(maybeNamed(channels)).map(([name, channel]) => {
        channel = typeof channel === "string" ? { value: channel, label: name } : maybeValue(channel);
        if (channel.filter === void 0 && channel.scale == null) channel = { ...channel, filter: null };
        return [name, channel];
      })
    );
  }
  function maybeTip(tip2) {
    return tip2 === true ? "xy" : tip2 === false || tip2 == null ? null : typeof tip2 === "string" ? keyword(tip2, "tip", ["x", "y", "xy"]) : tip2;
  }
  function withTip(options, pointer3) {
    return options?.tip === true ? { ...options, tip: pointer3 } : isObject(options?.tip) && options.tip.pointer === void 0 ? { ...options, tip: { ...options.tip, pointer: pointer3 } } : options;
  }
  var states = /* @__PURE__ */ new WeakMap();
  var handledEvents = /* @__PURE__ */ new WeakSet();
  function pointerK(kx2, ky2, { x: x2, y: y2, px, py, maxRadius = 40, channels, render, ...options } = {}) {
    maxRadius = +maxRadius;
    if (px != null) x2 ??= null, channels = { ...channels, px: { value: px, scale: "x" } };
    if (py != null) y2 ??= null, channels = { ...channels, py: { value: py, scale: "y" } };
    return {
      x: x2,
      y: y2,
      channels,
      ...options,
      // Unlike other composed transforms, the render transform must be the
      // outermost render function because it will re-render dynamically in
      // response to pointer events.
      render: composeRender(function(index2, scales, values2, dimensions, context, next) {
        context = { ...context, pointerSticky: false };
        const svg = context.ownerSVGElement;
        const { data: data2 } = context.getMarkState(this);
        let state = states.get(svg);
        if (!state) {
          state = { sticky: false, roots: [], renders: [], pool: this.pool ? { map: /* @__PURE__ */ new Map() } : null };
          states.set(svg, state);
        }
        let renderIndex = state.renders.push(render2) - 1;
        const { x: x3, y: y3, fx, fy } = scales;
        let tx = fx ? fx(index2.fx) - dimensions.marginLeft : 0;
        let ty = fy ? fy(index2.fy) - dimensions.marginTop : 0;
        if (x3?.bandwidth) tx += x3.bandwidth() / 2;
        if (y3?.bandwidth) ty += y3.bandwidth() / 2;
        const faceted = index2.fi != null;
        let facetPool;
        if (faceted) {
          let facetPools = state.facetPools;
          if (!facetPools) state.facetPools = facetPools = /* @__PURE__ */ new Map();
          facetPool = facetPools.get(this);
          if (!facetPool) facetPools.set(this, facetPool = { map: /* @__PURE__ */ new Map() });
        }
        const [cx, cy] = applyFrameAnchor(this, dimensions);
        const { px: PX, py: PY } = values2;
        const px2 = PX ? (i2) => PX[i2] : anchorX$1(values2, cx);
        const py2 = PY ? (i2) => PY[i2] : anchorY$1(values2, cy);
        let i;
        let g;
        let s2;
        const pool = state.pool ?? facetPool;
        function update(ii, ri) {
          if (!pool) return void render2(ii);
          if (ii == null) render2(ii);
          pool.map.set(renderIndex, { ii, ri, render: render2 });
          if (pool.frame !== void 0) cancelAnimationFrame(pool.frame);
          pool.frame = requestAnimationFrame(() => {
            pool.frame = void 0;
            let best = null;
            for (const c3 of pool.map.values()) if (!best || c3.ri < best.ri) best = c3;
            for (const c3 of pool.map.values()) c3.render(c3 === best ? c3.ii : null);
          });
        }
        function render2(ii) {
          if (i === ii && s2 === state.sticky) return;
          i = ii;
          s2 = context.pointerSticky = state.sticky;
          const I = i == null ? [] : [i];
          if (faceted) I.fx = index2.fx, I.fy = index2.fy, I.fi = index2.fi;
          const r = next(I, scales, values2, dimensions, context);
          if (g) {
            if (faceted) {
              const p = g.parentNode;
              const ft = g.getAttribute("transform");
              const mt = r.getAttribute("transform");
              ft ? r.setAttribute("transform", ft) : r.removeAttribute("transform");
              mt ? p.setAttribute("transform", mt) : p.removeAttribute("transform");
              r.removeAttribute("aria-label");
              r.removeAttribute("aria-description");
              r.removeAttribute("aria-hidden");
            }
            g.replaceWith(r);
          }
          state.roots[renderIndex] = g = r;
          if (!(i == null && facetPool?.map.size > 1)) {
            const value2 = i == null ? null : isArray(data2) ? data2[i] : data2.get(i);
            context.dispatchValue(value2);
          }
          return r;
        }
        function pointermove(event) {
          if (state.sticky || event.pointerType === "mouse" && event.buttons === 1) return;
          let [xp, yp] = pointer(event);
          xp -= tx, yp -= ty;
          const kpx = xp < dimensions.marginLeft || xp > dimensions.width - dimensions.marginRight ? 1 : kx2;
          const kpy = yp < dimensions.marginTop || yp > dimensions.height - dimensions.marginBottom ? 1 : ky2;
          let ii = null;
          let ri = maxRadius * maxRadius;
          for (const j of index2) {
            const dx = kpx * (px2(j) - xp);
            const dy = kpy * (py2(j) - yp);
            const rj = dx * dx + dy * dy;
            if (rj <= ri) ii = j, ri = rj;
          }
          if (ii != null && (kx2 !== 1 || ky2 !== 1)) {
            const dx = px2(ii) - xp;
            const dy = py2(ii) - yp;
            ri = dx * dx + dy * dy;
          }
          update(ii, ri);
        }
        function pointerdown(event) {
          if (handledEvents.has(event)) return;
          handledEvents.add(event);
          if (event.pointerType !== "mouse") return;
          if (i == null) return;
          if (state.sticky && state.roots.some((r) => r?.contains(event.target))) return;
          if (state.sticky) state.sticky = false, state.renders.forEach((r) => r(null));
          else state.sticky = true, render2(i);
        }
        function pointerleave(event) {
          if (event.pointerType !== "mouse") return;
          if (!state.sticky) update(null);
        }
        svg.addEventListener("pointerenter", pointermove);
        svg.addEventListener("pointermove", pointermove);
        svg.addEventListener("pointerdown", pointerdown);
        svg.addEventListener("pointerleave", pointerleave);
        return render2(null);
      }, render)
    };
  }
  function pointer2(options) {
    return pointerK(1, 1, options);
  }
  function pointerX(options) {
    return pointerK(1, 0.01, options);
  }
  function pointerY(options) {
    return pointerK(0.01, 1, options);
  }
  function anchorX$1({ x1: X12, x2: X22, x: X = X12 }, cx) {
    return X12 && X22 ? (i) => (X12[i] + X22[i]) / 2 : X ? (i) => X[i] : () => cx;
  }
  function anchorY$1({ y1: Y12, y2: Y22, y: Y = Y12 }, cy) {
    return Y12 && Y22 ? (i) => (Y12[i] + Y22[i]) / 2 : Y ? (i) => Y[i] : () => cy;
  }
  function inferFontVariant$2(scale) {
    return isOrdinalScale(scale) && scale.interval === void 0 ? void 0 : "tabular-nums";
  }
  function legendRamp(color3, options) {
    let {
      label = color3.label,
      tickSize = 6,
      width = 240,
      height = 44 + tickSize,
      marginTop = 18,
      marginRight = 0,
      marginBottom = 16 + tickSize,
      marginLeft = 0,
      style,
      ticks: ticks2 = (width - marginLeft - marginRight) / 64,
      tickFormat: tickFormat2,
      fontVariant = inferFontVariant$2(color3),
      round: round2 = true,
      opacity: opacity2,
      className
    } = options;
    const context = createContext(options);
    className = maybeClassName(className);
    opacity2 = maybeNumberChannel(opacity2)[1];
    if (tickFormat2 === null) tickFormat2 = () => null;
    const svg = create("svg", context).attr("class", `${className}-ramp`).attr("font-family", "system-ui, sans-serif").attr("font-size", 10).attr("width", width).attr("height", height).attr("viewBox", `0 0 ${width} ${height}`).call(
      (svg2) => (
        // Warning: if you edit this, change defaultClassName.
        svg2.append("style").text(
          `:where(.${className}-ramp) {
  display: block;
  height: auto;
  height: intrinsic;
  max-width: 100%;
  overflow: visible;
}
:where(.${className}-ramp text) {
  white-space: pre;
}`
        )
      )
    ).call(applyInlineStyles, style);
    let tickAdjust = (g) => g.selectAll(".tick line").attr("y1", marginTop + marginBottom - height);
    let x2;
    const applyRange = round2 ? (x3, range4) => x3.rangeRound(range4) : (x3, range4) => x3.range(range4);
    const { type, domain, range: range3, interpolate, scale, pivot } = color3;
    if (interpolate) {
      const interpolator = range3 === void 0 ? interpolate : piecewise(interpolate.length === 1 ? interpolatePiecewise(interpolate) : interpolate, range3);
      x2 = applyRange(
        scale.copy(),
        quantize(
          number3(marginLeft, width - marginRight),
          Math.min(domain.length + (pivot !== void 0), range3 === void 0 ? Infinity : range3.length)
        )
      );
      const n = 256;
      const canvas = context.document.createElement("canvas");
      canvas.width = n;
      canvas.height = 1;
      const context2 = canvas.getContext("2d", { colorSpace: "display-p3" });
      const fillStyle = color3.key === "opacity" ? "globalAlpha" : "fillStyle";
      for (let i = 0, j = n - 1; i < n; ++i) {
        context2[fillStyle] = interpolator(i / j);
        context2.fillRect(i, 0, 1, 1);
      }
      svg.append("image").attr("opacity", opacity2).attr("x", marginLeft).attr("y", marginTop).attr("width", width - marginLeft - marginRight).attr("height", height - marginTop - marginBottom).attr("preserveAspectRatio", "none").attr("xlink:href", canvas.toDataURL());
    } else if (type === "threshold") {
      const thresholds = domain;
      const thresholdFormat = tickFormat2 === void 0 ? (d) => d : typeof tickFormat2 === "string" ? format(tickFormat2) : tickFormat2;
      x2 = applyRange(linear2().domain([-1, range3.length - 1]), [marginLeft, width - marginRight]);
      svg.append("g").attr("fill", color3.key === "opacity" ? color3.color : null).attr("fill-opacity", opacity2).selectAll().data(range3).enter().append("rect").attr("x", (d, i) => x2(i - 1)).attr("y", marginTop).attr("width", (d, i) => x2(i) - x2(i - 1)).attr("height", height - marginTop - marginBottom).attr(color3.key === "opacity" ? "fill-opacity" : "fill", (d) => d);
      ticks2 = map$1(thresholds, (_, i) => i);
      tickFormat2 = (i) => thresholdFormat(thresholds[i], i);
    } else {
      x2 = applyRange(band().domain(domain), [marginLeft, width - marginRight]);
      svg.append("g").attr("fill", color3.key === "opacity" ? color3.color : null).attr("fill-opacity", opacity2).selectAll().data(domain).enter().append("rect").attr("x", x2).attr("y", marginTop).attr("width", Math.max(0, x2.bandwidth() - 1)).attr("height", height - marginTop - marginBottom).attr(color3.key === "opacity" ? "fill-opacity" : "fill", scale);
      tickAdjust = () => {
      };
    }
    svg.append("g").attr("transform", `translate(0,${height - marginBottom})`).call(
      axisBottom(x2).ticks(Array.isArray(ticks2) ? null : ticks2, typeof tickFormat2 === "string" ? tickFormat2 : void 0).tickFormat(typeof tickFormat2 === "function" ? tickFormat2 : void 0).tickSize(tickSize).tickValues(Array.isArray(ticks2) ? ticks2 : null).offset(offset)
    ).attr("font-size", null).attr("font-family", null).attr("font-variant", impliedString(fontVariant, "normal")).call(tickAdjust).call((g) => g.select(".domain").remove());
    if (label !== void 0) {
      svg.append("text").attr("x", marginLeft).attr("y", marginTop - 6).attr("fill", "currentColor").attr("font-weight", "bold").text(label);
    }
    return svg.node();
  }
  var radians3 = Math.PI / 180;
  function markers(mark, { marker, markerStart = marker, markerMid = marker, markerEnd = marker } = {}) {
    mark.markerStart = maybeMarker(markerStart);
    mark.markerMid = maybeMarker(markerMid);
    mark.markerEnd = maybeMarker(markerEnd);
  }
  function maybeMarker(marker) {
    if (marker == null || marker === false) return null;
    if (marker === true) return markerCircleFill;
    if (typeof marker === "function") return marker;
    switch (`${marker}`.toLowerCase()) {
      case "none":
        return null;
      case "arrow":
        return markerArrow("auto");
      case "arrow-reverse":
        return markerArrow("auto-start-reverse");
      case "dot":
        return markerDot;
      case "circle":
      case "circle-fill":
        return markerCircleFill;
      case "circle-stroke":
        return markerCircleStroke;
      case "tick":
        return markerTick("auto");
      case "tick-x":
        return markerTick(90);
      case "tick-y":
        return markerTick(0);
    }
    throw new Error(`invalid marker: ${marker}`);
  }
  function markerArrow(orient) {
    return (color3, context) => create("svg:marker", context).attr("viewBox", "-5 -5 10 10").attr("markerWidth", 6.67).attr("markerHeight", 6.67).attr("orient", orient).attr("fill", "none").attr("stroke", color3).attr("stroke-dasharray", "none").attr("stroke-width", 1.5).attr("stroke-linecap", "round").attr("stroke-linejoin", "round").call((marker) => marker.append("path").attr("d", "M-1.5,-3l3,3l-3,3")).node();
  }
  function markerDot(color3, context) {
    return create("svg:marker", context).attr("viewBox", "-5 -5 10 10").attr("markerWidth", 6.67).attr("markerHeight", 6.67).attr("fill", color3).attr("stroke", "none").call((marker) => marker.append("circle").attr("r", 2.5)).node();
  }
  function markerCircleFill(color3, context) {
    return create("svg:marker", context).attr("viewBox", "-5 -5 10 10").attr("markerWidth", 6.67).attr("markerHeight", 6.67).attr("fill", color3).attr("stroke", "var(--plot-background)").attr("stroke-dasharray", "none").attr("stroke-width", 1.5).call((marker) => marker.append("circle").attr("r", 3)).node();
  }
  function markerCircleStroke(color3, context) {
    return create("svg:marker", context).attr("viewBox", "-5 -5 10 10").attr("markerWidth", 6.67).attr("markerHeight", 6.67).attr("fill", "var(--plot-background)").attr("stroke", color3).attr("stroke-dasharray", "none").attr("stroke-width", 1.5).call((marker) => marker.append("circle").attr("r", 3)).node();
  }
  function markerTick(orient) {
    return (color3, context) => create("svg:marker", context).attr("viewBox", "-3 -3 6 6").attr("markerWidth", 6).attr("markerHeight", 6).attr("orient", orient).attr("stroke", color3).attr("stroke-dasharray", "none").call((marker) => marker.append("path").attr("d", "M0,-3v6")).node();
  }
  var nextMarkerId = 0;
  function applyMarkers(path2, mark, { stroke: S }, context) {
    return applyMarkersColor(path2, mark, S && ((i) => S[i]), null, context);
  }
  function applyGroupedMarkers(path2, mark, { stroke: S, z: Z }, context) {
    return applyMarkersColor(path2, mark, S && (([i]) => S[i]), Z, context);
  }
  var START = 1;
  var END = 2;
  function getGroupedOrientation(path2, Z) {
    const O = new Uint8Array(Z.length);
    const D2 = path2.data().filter((I) => I.length > 1);
    const n = D2.length;
    for (let i = 0, z = unset; i < n; ++i) {
      const I = D2[i];
      if (I.length > 1) {
        const i2 = I[0];
        if (z !== (z = keyof2(Z[i2]))) O[i2] |= START;
      }
    }
    for (let i = n - 1, z = unset; i >= 0; --i) {
      const I = D2[i];
      if (I.length > 1) {
        const i2 = I[0];
        if (z !== (z = keyof2(Z[i2]))) O[i2] |= END;
      }
    }
    return ([i]) => O[i];
  }
  function applyMarkersColor(path2, { markerStart, markerMid, markerEnd, stroke }, strokeof = () => stroke, Z, context) {
    if (!markerStart && !markerMid && !markerEnd) return;
    const iriByMarkerColor = /* @__PURE__ */ new Map();
    const orient = Z && getGroupedOrientation(path2, Z);
    function applyMarker(name, marker, filter2) {
      return function(i) {
        if (filter2 && !filter2(i)) return;
        const color3 = strokeof(i);
        let iriByColor = iriByMarkerColor.get(marker);
        if (!iriByColor) iriByMarkerColor.set(marker, iriByColor = /* @__PURE__ */ new Map());
        let iri = iriByColor.get(color3);
        if (!iri) {
          const node = this.parentNode.insertBefore(marker(color3, context), this);
          const id = `plot-marker-${++nextMarkerId}`;
          node.setAttribute("id", id);
          iriByColor.set(color3, iri = `url(#${id})`);
        }
        this.setAttribute(name, iri);
      };
    }
    if (markerStart) path2.each(applyMarker("marker-start", markerStart, orient && ((i) => orient(i) & START)));
    if (markerMid && orient) path2.each(applyMarker("marker-start", markerMid, (i) => !(orient(i) & START)));
    if (markerMid) path2.each(applyMarker("marker-mid", markerMid));
    if (markerEnd) path2.each(applyMarker("marker-end", markerEnd, orient && ((i) => orient(i) & END)));
  }
  function maybeInsetX({ inset, insetLeft, insetRight, ...options } = {}) {
    [insetLeft, insetRight] = maybeInset(inset, insetLeft, insetRight);
    return { inset, insetLeft, insetRight, ...options };
  }
  function maybeInsetY({ inset, insetTop, insetBottom, ...options } = {}) {
    [insetTop, insetBottom] = maybeInset(inset, insetTop, insetBottom);
    return { inset, insetTop, insetBottom, ...options };
  }
  function maybeInset(inset, inset1, inset2) {
    return inset === void 0 && inset1 === void 0 && inset2 === void 0 ? offset ? [1, 0] : [0.5, 0.5] : [inset1, inset2];
  }
  function maybeIntervalValue(value2, { interval }) {
    value2 = { ...maybeValue(value2) };
    value2.interval = maybeInterval(value2.interval === void 0 ? interval : value2.interval);
    return value2;
  }
  function maybeIntervalK(k2, maybeInsetK, options, trivial) {
    const { [k2]: v, [`${k2}1`]: v1, [`${k2}2`]: v2 } = options;
    const { value: value2, interval } = maybeIntervalValue(v, options);
    if (value2 == null || interval == null && !trivial) return options;
    const label = labelof(v);
    if (interval == null) {
      let V;
      const kv = { transform: (data2) => V || (V = valueof(data2, value2)), label };
      return {
        ...options,
        [k2]: void 0,
        [`${k2}1`]: v1 === void 0 ? kv : v1,
        [`${k2}2`]: v2 === void 0 && !(v1 === v2 && trivial) ? kv : v2
      };
    }
    let D1, V1;
    function transform2(data2) {
      if (V1 !== void 0 && data2 === D1) return V1;
      return V1 = map$1(valueof(D1 = data2, value2), (v3) => interval.floor(v3));
    }
    return maybeInsetK({
      ...options,
      [k2]: void 0,
      [`${k2}1`]: v1 === void 0 ? { transform: transform2, label } : v1,
      [`${k2}2`]: v2 === void 0 ? { transform: (data2) => transform2(data2).map((v3) => interval.offset(v3)), label } : v2
    });
  }
  function maybeIntervalMidK(k2, maybeInsetK, options) {
    const { [k2]: v } = options;
    const { value: value2, interval } = maybeIntervalValue(v, options);
    if (value2 == null || interval == null) return options;
    return maybeInsetK({
      ...options,
      [k2]: {
        label: labelof(v),
        transform: (data2) => {
          const V1 = map$1(valueof(data2, value2), (v2) => interval.floor(v2));
          const V2 = V1.map((v2) => interval.offset(v2));
          return V1.map(
            isTemporal(V1) ? (v1, v2) => v1 == null || isNaN(v1 = +v1) || (v2 = V2[v2], v2 == null) || isNaN(v2 = +v2) ? void 0 : new Date((v1 + v2) / 2) : (v1, v2) => v1 == null || (v2 = V2[v2], v2 == null) ? NaN : (+v1 + +v2) / 2
          );
        }
      }
    });
  }
  function maybeTrivialIntervalX(options = {}) {
    return maybeIntervalK("x", maybeInsetX, options, true);
  }
  function maybeTrivialIntervalY(options = {}) {
    return maybeIntervalK("y", maybeInsetY, options, true);
  }
  function maybeIntervalX(options = {}) {
    return maybeIntervalK("x", maybeInsetX, options);
  }
  function maybeIntervalY(options = {}) {
    return maybeIntervalK("y", maybeInsetY, options);
  }
  function maybeIntervalMidX(options = {}) {
    return maybeIntervalMidK("x", maybeInsetX, options);
  }
  function maybeIntervalMidY(options = {}) {
    return maybeIntervalMidK("y", maybeInsetY, options);
  }
  var defaults$j = {
    ariaLabel: "rule",
    fill: null,
    stroke: "currentColor"
  };
  var RuleX = class extends Mark {
    constructor(data2, options = {}) {
      const { x: x2, y1: y12, y2, inset = 0, insetTop = inset, insetBottom = inset } = options;
      super(
        data2,
        {
          x: { value: x2, scale: "x", optional: true },
          y1: { value: y12, scale: "y", optional: true },
          y2: { value: y2, scale: "y", optional: true }
        },
        withTip(options, "x"),
        defaults$j
      );
      this.insetTop = number$12(insetTop);
      this.insetBottom = number$12(insetBottom);
      markers(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      const { x: X, y1: Y12, y2: Y22 } = channels;
      const { width, height, marginTop, marginRight, marginLeft, marginBottom } = dimensions;
      const { insetTop, insetBottom } = this;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, { x: X && x2 }, offset, 0).call(
        (g) => g.selectAll().data(index2).enter().append("line").call(applyDirectStyles, this).attr("x1", X ? (i) => X[i] : (marginLeft + width - marginRight) / 2).attr("x2", X ? (i) => X[i] : (marginLeft + width - marginRight) / 2).attr("y1", Y12 && !isCollapsed(y2) ? (i) => Y12[i] + insetTop : marginTop + insetTop).attr(
          "y2",
          Y22 && !isCollapsed(y2) ? y2.bandwidth ? (i) => Y22[i] + y2.bandwidth() - insetBottom : (i) => Y22[i] - insetBottom : height - marginBottom - insetBottom
        ).call(applyChannelStyles, this, channels).call(applyMarkers, this, channels, context)
      ).node();
    }
  };
  var RuleY = class extends Mark {
    constructor(data2, options = {}) {
      const { x1: x12, x2, y: y2, inset = 0, insetRight = inset, insetLeft = inset } = options;
      super(
        data2,
        {
          y: { value: y2, scale: "y", optional: true },
          x1: { value: x12, scale: "x", optional: true },
          x2: { value: x2, scale: "x", optional: true }
        },
        withTip(options, "y"),
        defaults$j
      );
      this.insetRight = number$12(insetRight);
      this.insetLeft = number$12(insetLeft);
      markers(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      const { y: Y, x1: X12, x2: X22 } = channels;
      const { width, height, marginTop, marginRight, marginLeft, marginBottom } = dimensions;
      const { insetLeft, insetRight } = this;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, { y: Y && y2 }, 0, offset).call(
        (g) => g.selectAll().data(index2).enter().append("line").call(applyDirectStyles, this).attr("x1", X12 && !isCollapsed(x2) ? (i) => X12[i] + insetLeft : marginLeft + insetLeft).attr(
          "x2",
          X22 && !isCollapsed(x2) ? x2.bandwidth ? (i) => X22[i] + x2.bandwidth() - insetRight : (i) => X22[i] - insetRight : width - marginRight - insetRight
        ).attr("y1", Y ? (i) => Y[i] : (marginTop + height - marginBottom) / 2).attr("y2", Y ? (i) => Y[i] : (marginTop + height - marginBottom) / 2).call(applyChannelStyles, this, channels).call(applyMarkers, this, channels, context)
      ).node();
    }
  };
  function ruleX(data2, options) {
    let { x: x2 = identity$13, y: y2, y1: y12, y2: y22, ...rest } = maybeIntervalY(options);
    [y12, y22] = maybeOptionalZero(y2, y12, y22);
    return new RuleX(data2, { ...rest, x: x2, y1: y12, y2: y22 });
  }
  function ruleY(data2, options) {
    let { y: y2 = identity$13, x: x2, x1: x12, x2: x22, ...rest } = maybeIntervalX(options);
    [x12, x22] = maybeOptionalZero(x2, x12, x22);
    return new RuleY(data2, { ...rest, y: y2, x1: x12, x2: x22 });
  }
  function maybeOptionalZero(x2, x12, x22) {
    if (x2 == null) {
      if (x12 === void 0) {
        if (x22 !== void 0) return [0, x22];
      } else {
        if (x22 === void 0) return [0, x12];
      }
    } else if (x12 === void 0) {
      return x22 === void 0 ? [0, x2] : [x2, x22];
    } else if (x22 === void 0) {
      return [x2, x12];
    }
    return [x12, x22];
  }
  function template(strings, ...parts) {
    let n = parts.length;
    for (let j = 0, copy3 = true; j < n; ++j) {
      if (typeof parts[j] !== "function") {
        if (copy3) {
          strings = strings.slice();
          copy3 = false;
        }
        strings.splice(j, 2, strings[j] + parts[j] + strings[j + 1]);
        parts.splice(j, 1);
        --j, --n;
      }
    }
    return (i) => {
      let s2 = strings[0];
      for (let j = 0; j < n; ++j) {
        s2 += parts[j](i) + strings[j + 1];
      }
      return s2;
    };
  }
  var defaults$i = {
    ariaLabel: "text",
    strokeLinejoin: "round",
    strokeWidth: 3,
    paintOrder: "stroke"
  };
  var softHyphen = "\xAD";
  var Text = class extends Mark {
    constructor(data2, options = {}) {
      const {
        x: x2,
        y: y2,
        text: text3 = isIterable(data2) && isTextual(data2) ? identity$13 : indexOf,
        frameAnchor,
        textAnchor = /right$/i.test(frameAnchor) ? "end" : /left$/i.test(frameAnchor) ? "start" : "middle",
        lineAnchor = /^top/i.test(frameAnchor) ? "top" : /^bottom/i.test(frameAnchor) ? "bottom" : "middle",
        lineHeight = 1,
        lineWidth = Infinity,
        textOverflow,
        monospace,
        fontFamily = monospace ? "ui-monospace, monospace" : void 0,
        fontSize,
        fontStyle,
        fontVariant,
        fontWeight,
        rotate
      } = options;
      const [vrotate, crotate] = maybeNumberChannel(rotate, 0);
      const [vfontSize, cfontSize] = maybeFontSizeChannel(fontSize);
      super(
        data2,
        {
          x: { value: x2, scale: "x", optional: true },
          y: { value: y2, scale: "y", optional: true },
          fontSize: { value: vfontSize, optional: true },
          rotate: { value: numberChannel(vrotate), optional: true },
          text: { value: text3, filter: nonempty, optional: true }
        },
        options,
        defaults$i
      );
      this.rotate = crotate;
      this.textAnchor = impliedString(textAnchor, "middle");
      this.lineAnchor = keyword(lineAnchor, "lineAnchor", ["top", "middle", "bottom"]);
      this.lineHeight = +lineHeight;
      this.lineWidth = +lineWidth;
      this.textOverflow = maybeTextOverflow(textOverflow);
      this.monospace = !!monospace;
      this.fontFamily = string2(fontFamily);
      this.fontSize = cfontSize;
      this.fontStyle = string2(fontStyle);
      this.fontVariant = string2(fontVariant);
      this.fontWeight = string2(fontWeight);
      this.frameAnchor = maybeFrameAnchor(frameAnchor);
      if (!(this.lineWidth >= 0)) throw new Error(`invalid lineWidth: ${lineWidth}`);
      this.splitLines = splitter(this);
      this.clipLine = clipper(this);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      const { x: X, y: Y, rotate: R, text: T, title: TL, fontSize: FS } = channels;
      const { rotate } = this;
      const [cx, cy] = applyFrameAnchor(this, dimensions);
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyIndirectTextStyles, this, T, dimensions).call(applyTransform, this, { x: X && x2, y: Y && y2 }).call(
        (g) => g.selectAll().data(index2).enter().append("text").call(applyDirectStyles, this).call(applyMultilineText, this, T, TL).attr(
          "transform",
          template`translate(${X ? (i) => X[i] : cx},${Y ? (i) => Y[i] : cy})${R ? (i) => ` rotate(${R[i]})` : rotate ? ` rotate(${rotate})` : ``}`
        ).call(applyAttr, "font-size", FS && ((i) => FS[i])).call(applyChannelStyles, this, channels)
      ).node();
    }
  };
  function maybeTextOverflow(textOverflow) {
    return textOverflow == null ? null : keyword(textOverflow, "textOverflow", [
      "clip",
      // shorthand for clip-end
      "ellipsis",
      // … ellipsis-end
      "clip-start",
      "clip-end",
      "ellipsis-start",
      "ellipsis-middle",
      "ellipsis-end"
    ]).replace(/^(clip|ellipsis)$/, "$1-end");
  }
  function applyMultilineText(selection2, mark, T, TL) {
    if (!T) return;
    const { lineAnchor, lineHeight, textOverflow, splitLines, clipLine: clipLine2 } = mark;
    selection2.each(function(i) {
      const lines = splitLines(formatDefault(T[i]) ?? "").map(clipLine2);
      const n = lines.length;
      const y2 = lineAnchor === "top" ? 0.71 : lineAnchor === "bottom" ? 1 - n : (164 - n * 100) / 200;
      if (n > 1) {
        let m = 0;
        for (let i2 = 0; i2 < n; ++i2) {
          ++m;
          if (!lines[i2]) continue;
          const tspan = this.ownerDocument.createElementNS(namespaces.svg, "tspan");
          tspan.setAttribute("x", 0);
          if (i2 === m - 1) tspan.setAttribute("y", `${(y2 + i2) * lineHeight}em`);
          else tspan.setAttribute("dy", `${m * lineHeight}em`);
          tspan.textContent = lines[i2];
          this.appendChild(tspan);
          m = 0;
        }
      } else {
        if (y2) this.setAttribute("y", `${y2 * lineHeight}em`);
        this.textContent = lines[0];
      }
      if (textOverflow && !TL && lines[0] !== T[i]) {
        const title = this.ownerDocument.createElementNS(namespaces.svg, "title");
        title.textContent = T[i];
        this.appendChild(title);
      }
    });
  }
  function text(data2, { x: x2, y: y2, ...options } = {}) {
    if (options.frameAnchor === void 0) [x2, y2] = maybeTuple(x2, y2);
    return new Text(data2, { ...options, x: x2, y: y2 });
  }
  function textX(data2, { x: x2 = identity$13, ...options } = {}) {
    return new Text(data2, maybeIntervalMidY({ ...options, x: x2 }));
  }
  function textY(data2, { y: y2 = identity$13, ...options } = {}) {
    return new Text(data2, maybeIntervalMidX({ ...options, y: y2 }));
  }
  function applyIndirectTextStyles(selection2, mark, T) {
    applyAttr(selection2, "text-anchor", mark.textAnchor);
    applyAttr(selection2, "font-family", mark.fontFamily);
    applyAttr(selection2, "font-size", mark.fontSize);
    applyAttr(selection2, "font-style", mark.fontStyle);
    applyAttr(selection2, "font-variant", mark.fontVariant === void 0 ? inferFontVariant$1(T) : mark.fontVariant);
    applyAttr(selection2, "font-weight", mark.fontWeight);
  }
  function inferFontVariant$1(T) {
    return T && (isNumeric(T) || isTemporal(T)) ? "tabular-nums" : void 0;
  }
  var fontSizes = /* @__PURE__ */ new Set([
    // global keywords
    "inherit",
    "initial",
    "revert",
    "unset",
    // absolute keywords
    "xx-small",
    "x-small",
    "small",
    "medium",
    "large",
    "x-large",
    "xx-large",
    "xxx-large",
    // relative keywords
    "larger",
    "smaller"
  ]);
  function maybeFontSizeChannel(fontSize) {
    if (fontSize == null || typeof fontSize === "number") return [void 0, fontSize];
    if (typeof fontSize !== "string") return [fontSize, void 0];
    fontSize = fontSize.trim().toLowerCase();
    return fontSizes.has(fontSize) || /^[+-]?\d*\.?\d+(e[+-]?\d+)?(\w*|%)$/.test(fontSize) ? [void 0, fontSize] : [fontSize, void 0];
  }
  function lineWrap(input, maxWidth, widthof) {
    const lines = [];
    let lineStart, lineEnd = 0;
    for (const [wordStart, wordEnd, required] of lineBreaks(input)) {
      if (lineStart === void 0) lineStart = wordStart;
      if (lineEnd > lineStart && widthof(input, lineStart, wordEnd) > maxWidth) {
        lines.push(input.slice(lineStart, lineEnd) + (input[lineEnd - 1] === softHyphen ? "-" : ""));
        lineStart = wordStart;
      }
      if (required) {
        lines.push(input.slice(lineStart, wordEnd));
        lineStart = void 0;
        continue;
      }
      lineEnd = wordEnd;
    }
    return lines;
  }
  function* lineBreaks(input) {
    let i = 0, j = 0;
    const n = input.length;
    while (j < n) {
      let k2 = 1;
      switch (input[j]) {
        case softHyphen:
        case "-":
          ++j;
          yield [i, j, false];
          i = j;
          break;
        case " ":
          yield [i, j, false];
          while (input[++j] === " ") ;
          i = j;
          break;
        case "\r":
          if (input[j + 1] === "\n") ++k2;
        // falls through
        case "\n":
          yield [i, j, true];
          j += k2;
          i = j;
          break;
        default:
          ++j;
          break;
      }
    }
    yield [i, j, true];
  }
  var defaultWidthMap = {
    a: 56,
    b: 63,
    c: 57,
    d: 63,
    e: 58,
    f: 37,
    g: 62,
    h: 60,
    i: 26,
    j: 26,
    k: 55,
    l: 26,
    m: 88,
    n: 60,
    o: 60,
    p: 62,
    q: 62,
    r: 39,
    s: 54,
    t: 38,
    u: 60,
    v: 55,
    w: 79,
    x: 54,
    y: 55,
    z: 55,
    A: 69,
    B: 67,
    C: 73,
    D: 74,
    E: 61,
    F: 58,
    G: 76,
    H: 75,
    I: 28,
    J: 55,
    K: 67,
    L: 58,
    M: 89,
    N: 75,
    O: 78,
    P: 65,
    Q: 78,
    R: 67,
    S: 65,
    T: 65,
    U: 75,
    V: 69,
    W: 98,
    X: 69,
    Y: 67,
    Z: 67,
    0: 64,
    1: 48,
    2: 62,
    3: 64,
    4: 66,
    5: 63,
    6: 65,
    7: 58,
    8: 65,
    9: 65,
    " ": 29,
    "!": 32,
    '"': 49,
    "'": 31,
    "(": 39,
    ")": 39,
    ",": 31,
    "-": 48,
    ".": 31,
    "/": 32,
    ":": 31,
    ";": 31,
    "?": 52,
    "\u2018": 31,
    "\u2019": 31,
    "\u201C": 47,
    "\u201D": 47,
    "\u2026": 82
  };
  function defaultWidth(text3, start = 0, end = text3.length) {
    let sum2 = 0;
    for (let i = start; i < end; i = readCharacter(text3, i)) {
      sum2 += defaultWidthMap[text3[i]] ?? (isPictographic(text3, i) ? 120 : defaultWidthMap.e);
    }
    return sum2;
  }
  function monospaceWidth(text3, start = 0, end = text3.length) {
    let sum2 = 0;
    for (let i = start; i < end; i = readCharacter(text3, i)) {
      sum2 += isPictographic(text3, i) ? 126 : 63;
    }
    return sum2;
  }
  function splitter({ monospace, lineWidth, textOverflow }) {
    if (textOverflow != null || lineWidth == Infinity) return (text3) => text3.split(/\r\n?|\n/g);
    const widthof = monospace ? monospaceWidth : defaultWidth;
    const maxWidth = lineWidth * 100;
    return (text3) => lineWrap(text3, maxWidth, widthof);
  }
  function clipper({ monospace, lineWidth, textOverflow }) {
    if (textOverflow == null || lineWidth == Infinity) return (text3) => text3;
    const widthof = monospace ? monospaceWidth : defaultWidth;
    const maxWidth = lineWidth * 100;
    switch (textOverflow) {
      case "clip-start":
        return (text3) => clipStart(text3, maxWidth, widthof, "");
      case "clip-end":
        return (text3) => clipEnd(text3, maxWidth, widthof, "");
      case "ellipsis-start":
        return (text3) => clipStart(text3, maxWidth, widthof, ellipsis);
      case "ellipsis-middle":
        return (text3) => clipMiddle(text3, maxWidth, widthof, ellipsis);
      case "ellipsis-end":
        return (text3) => clipEnd(text3, maxWidth, widthof, ellipsis);
    }
  }
  var ellipsis = "\u2026";
  function cut(text3, width, widthof, inset) {
    const I = [];
    let w = 0;
    for (let i = 0, j = 0, n = text3.length; i < n; i = j) {
      j = readCharacter(text3, i);
      const l = widthof(text3, i, j);
      if (w + l > width) {
        w += inset;
        while (w > width && i > 0) j = i, i = I.pop(), w -= widthof(text3, i, j);
        return [i, width - w];
      }
      w += l;
      I.push(i);
    }
    return [-1, 0];
  }
  function clipEnd(text3, width, widthof, ellipsis2) {
    text3 = text3.trim();
    const e = widthof(ellipsis2);
    const [i] = cut(text3, width, widthof, e);
    return i < 0 ? text3 : text3.slice(0, i).trimEnd() + ellipsis2;
  }
  function clipMiddle(text3, width, widthof, ellipsis2) {
    text3 = text3.trim();
    const w = widthof(text3);
    if (w <= width) return text3;
    const e = widthof(ellipsis2) / 2;
    const [i, ei] = cut(text3, width / 2, widthof, e);
    const [j] = cut(text3, w - width / 2 - ei + e, widthof, -e);
    return j < 0 ? ellipsis2 : text3.slice(0, i).trimEnd() + ellipsis2 + text3.slice(readCharacter(text3, j)).trimStart();
  }
  function clipStart(text3, width, widthof, ellipsis2) {
    text3 = text3.trim();
    const w = widthof(text3);
    if (w <= width) return text3;
    const e = widthof(ellipsis2);
    const [j] = cut(text3, w - width + e, widthof, -e);
    return j < 0 ? ellipsis2 : ellipsis2 + text3.slice(readCharacter(text3, j)).trimStart();
  }
  var reCombiner = /[\p{Combining_Mark}\p{Emoji_Modifier}]+/uy;
  var rePictographic = /\p{Extended_Pictographic}/uy;
  function readCharacter(text3, i) {
    i += isSurrogatePair(text3, i) ? 2 : 1;
    if (isCombiner(text3, i)) i = reCombiner.lastIndex;
    if (isZeroWidthJoiner(text3, i)) return readCharacter(text3, i + 1);
    return i;
  }
  function isAscii(text3, i) {
    return text3.charCodeAt(i) < 128;
  }
  function isSurrogatePair(text3, i) {
    const hi = text3.charCodeAt(i);
    if (hi >= 55296 && hi < 56320) {
      const lo = text3.charCodeAt(i + 1);
      return lo >= 56320 && lo < 57344;
    }
    return false;
  }
  function isZeroWidthJoiner(text3, i) {
    return text3.charCodeAt(i) === 8205;
  }
  function isCombiner(text3, i) {
    return isAscii(text3, i) ? false : (reCombiner.lastIndex = i, reCombiner.test(text3));
  }
  function isPictographic(text3, i) {
    return isAscii(text3, i) ? false : (rePictographic.lastIndex = i, rePictographic.test(text3));
  }
  var defaults$h = {
    ariaLabel: "vector",
    fill: "none",
    stroke: "currentColor",
    strokeWidth: 1.5,
    strokeLinejoin: "round",
    strokeLinecap: "round"
  };
  var defaultRadius = 3.5;
  var wingRatio = defaultRadius * 5;
  var shapeArrow = {
    draw(context, l, r) {
      const wing = l * r / wingRatio;
      context.moveTo(0, 0);
      context.lineTo(0, -l);
      context.moveTo(-wing, wing - l);
      context.lineTo(0, -l);
      context.lineTo(wing, wing - l);
    }
  };
  var shapeSpike = {
    draw(context, l, r) {
      context.moveTo(-r, 0);
      context.lineTo(0, -l);
      context.lineTo(r, 0);
    }
  };
  var shapes = /* @__PURE__ */ new Map([
    ["arrow", shapeArrow],
    ["spike", shapeSpike]
  ]);
  function isShapeObject(value2) {
    return value2 && typeof value2.draw === "function";
  }
  function maybeShape(shape) {
    if (isShapeObject(shape)) return shape;
    const value2 = shapes.get(`${shape}`.toLowerCase());
    if (value2) return value2;
    throw new Error(`invalid shape: ${shape}`);
  }
  var Vector = class extends Mark {
    constructor(data2, options = {}) {
      const { x: x2, y: y2, r = defaultRadius, length: length2, rotate, shape = shapeArrow, anchor = "middle", frameAnchor } = options;
      const [vl, cl] = maybeNumberChannel(length2, 12);
      const [vr, cr] = maybeNumberChannel(rotate, 0);
      super(
        data2,
        {
          x: { value: x2, scale: "x", optional: true },
          y: { value: y2, scale: "y", optional: true },
          length: { value: vl, scale: "length", optional: true },
          rotate: { value: vr, optional: true }
        },
        options,
        defaults$h
      );
      this.r = +r;
      this.length = cl;
      this.rotate = cr;
      this.shape = maybeShape(shape);
      this.anchor = keyword(anchor, "anchor", ["start", "middle", "end"]);
      this.frameAnchor = maybeFrameAnchor(frameAnchor);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      const { x: X, y: Y, length: L, rotate: A5 } = channels;
      const { length: length2, rotate, anchor, shape, r } = this;
      const [cx, cy] = applyFrameAnchor(this, dimensions);
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, { x: X && x2, y: Y && y2 }).call(
        (g) => g.selectAll().data(index2).enter().append("path").call(applyDirectStyles, this).attr(
          "transform",
          template`translate(${X ? (i) => X[i] : cx},${Y ? (i) => Y[i] : cy})${A5 ? (i) => ` rotate(${A5[i]})` : rotate ? ` rotate(${rotate})` : ``}${anchor === "start" ? `` : anchor === "end" ? L ? (i) => ` translate(0,${L[i]})` : ` translate(0,${length2})` : L ? (i) => ` translate(0,${L[i] / 2})` : ` translate(0,${length2 / 2})`}`
        ).attr(
          "d",
          L ? (i) => {
            const p = pathRound();
            shape.draw(p, L[i], r);
            return p;
          } : (() => {
            const p = pathRound();
            shape.draw(p, length2, r);
            return p;
          })()
        ).call(applyChannelStyles, this, channels)
      ).node();
    }
  };
  function vectorX(data2, options = {}) {
    const { x: x2 = identity$13, ...rest } = options;
    return new Vector(data2, { ...rest, x: x2 });
  }
  function vectorY(data2, options = {}) {
    const { y: y2 = identity$13, ...rest } = options;
    return new Vector(data2, { ...rest, y: y2 });
  }
  function maybeData(data2, options) {
    if (arguments.length < 2 && !isIterable(data2)) options = data2, data2 = null;
    if (options === void 0) options = {};
    return [data2, options];
  }
  function maybeAnchor$2({ anchor } = {}, anchors) {
    return anchor === void 0 ? anchors[0] : keyword(anchor, "anchor", anchors);
  }
  function anchorY(options) {
    return maybeAnchor$2(options, ["left", "right"]);
  }
  function anchorFy(options) {
    return maybeAnchor$2(options, ["right", "left"]);
  }
  function anchorX(options) {
    return maybeAnchor$2(options, ["bottom", "top"]);
  }
  function anchorFx(options) {
    return maybeAnchor$2(options, ["top", "bottom"]);
  }
  function axisY() {
    const [data2, options] = maybeData(...arguments);
    return axisKy("y", anchorY(options), data2, options);
  }
  function axisFy() {
    const [data2, options] = maybeData(...arguments);
    return axisKy("fy", anchorFy(options), data2, options);
  }
  function axisX() {
    const [data2, options] = maybeData(...arguments);
    return axisKx("x", anchorX(options), data2, options);
  }
  function axisFx() {
    const [data2, options] = maybeData(...arguments);
    return axisKx("fx", anchorFx(options), data2, options);
  }
  function axisKy(k2, anchor, data2, {
    color: color3 = "currentColor",
    opacity: opacity2 = 1,
    stroke = color3,
    strokeOpacity = opacity2,
    strokeWidth = 1,
    fill: fill2 = color3,
    fillOpacity = opacity2,
    textAnchor,
    textStroke,
    textStrokeOpacity,
    textStrokeWidth,
    tickSize = k2 === "y" ? 6 : 0,
    tickPadding,
    tickRotate,
    x: x2,
    margin,
    marginTop = margin === void 0 ? 20 : margin,
    marginRight = margin === void 0 ? anchor === "right" ? 40 : 0 : margin,
    marginBottom = margin === void 0 ? 20 : margin,
    marginLeft = margin === void 0 ? anchor === "left" ? 40 : 0 : margin,
    label,
    labelAnchor,
    labelArrow,
    labelOffset,
    ariaLabel = `${k2}-axis`,
    ...options
  }) {
    tickSize = number$12(tickSize);
    tickPadding = number$12(tickPadding);
    tickRotate = number$12(tickRotate);
    if (labelAnchor !== void 0) labelAnchor = keyword(labelAnchor, "labelAnchor", ["center", "top", "bottom"]);
    labelArrow = maybeLabelArrow(labelArrow);
    return marks(
      tickSize && !isNoneish(stroke) ? axisTickKy(k2, anchor, data2, {
        stroke,
        strokeOpacity,
        strokeWidth,
        tickSize,
        tickPadding,
        tickRotate,
        x: x2,
        ariaLabel,
        ...options
      }) : null,
      !isNoneish(fill2) ? axisTextKy(k2, anchor, data2, {
        fill: fill2,
        fillOpacity,
        stroke: textStroke,
        strokeOpacity: textStrokeOpacity,
        strokeWidth: textStrokeWidth,
        textAnchor,
        tickSize,
        tickPadding,
        tickRotate,
        x: x2,
        marginTop,
        marginRight,
        marginBottom,
        marginLeft,
        ariaLabel,
        ...options
      }) : null,
      !isNoneish(fill2) && label !== null ? text(
        [],
        labelOptions({ fill: fill2, fillOpacity, ...options }, function(data3, facets, channels, scales, dimensions) {
          const scale = scales[k2];
          const { marginTop: marginTop2, marginRight: marginRight2, marginBottom: marginBottom2, marginLeft: marginLeft2 } = k2 === "y" && dimensions.inset || dimensions;
          const cla = labelAnchor ?? (scale.bandwidth ? "center" : "top");
          const clo = labelOffset ?? (anchor === "right" ? marginRight2 : marginLeft2) - 3;
          if (cla === "center") {
            this.textAnchor = void 0;
            this.lineAnchor = anchor === "right" ? "bottom" : "top";
            this.frameAnchor = anchor;
            this.rotate = -90;
          } else {
            this.textAnchor = anchor === "right" ? "end" : "start";
            this.lineAnchor = cla;
            this.frameAnchor = `${cla}-${anchor}`;
            this.rotate = 0;
          }
          this.dy = cla === "top" ? 3 - marginTop2 : cla === "bottom" ? marginBottom2 - 3 : 0;
          this.dx = anchor === "right" ? clo : -clo;
          this.ariaLabel = `${ariaLabel} label`;
          return {
            facets: [[0]],
            channels: { text: { value: [formatAxisLabel(k2, scale, { anchor, label, labelAnchor: cla, labelArrow })] } }
          };
        })
      ) : null
    );
  }
  function axisKx(k2, anchor, data2, {
    color: color3 = "currentColor",
    opacity: opacity2 = 1,
    stroke = color3,
    strokeOpacity = opacity2,
    strokeWidth = 1,
    fill: fill2 = color3,
    fillOpacity = opacity2,
    textAnchor,
    textStroke,
    textStrokeOpacity,
    textStrokeWidth,
    tickSize = k2 === "x" ? 6 : 0,
    tickPadding,
    tickRotate,
    y: y2,
    margin,
    marginTop = margin === void 0 ? anchor === "top" ? 30 : 0 : margin,
    marginRight = margin === void 0 ? 20 : margin,
    marginBottom = margin === void 0 ? anchor === "bottom" ? 30 : 0 : margin,
    marginLeft = margin === void 0 ? 20 : margin,
    label,
    labelAnchor,
    labelArrow,
    labelOffset,
    ariaLabel = `${k2}-axis`,
    ...options
  }) {
    tickSize = number$12(tickSize);
    tickPadding = number$12(tickPadding);
    tickRotate = number$12(tickRotate);
    if (labelAnchor !== void 0) labelAnchor = keyword(labelAnchor, "labelAnchor", ["center", "left", "right"]);
    labelArrow = maybeLabelArrow(labelArrow);
    return marks(
      tickSize && !isNoneish(stroke) ? axisTickKx(k2, anchor, data2, {
        stroke,
        strokeOpacity,
        strokeWidth,
        tickSize,
        tickPadding,
        tickRotate,
        y: y2,
        ariaLabel,
        ...options
      }) : null,
      !isNoneish(fill2) ? axisTextKx(k2, anchor, data2, {
        fill: fill2,
        fillOpacity,
        stroke: textStroke,
        strokeOpacity: textStrokeOpacity,
        strokeWidth: textStrokeWidth,
        textAnchor,
        tickSize,
        tickPadding,
        tickRotate,
        y: y2,
        marginTop,
        marginRight,
        marginBottom,
        marginLeft,
        ariaLabel,
        ...options
      }) : null,
      !isNoneish(fill2) && label !== null ? text(
        [],
        labelOptions({ fill: fill2, fillOpacity, ...options }, function(data3, facets, channels, scales, dimensions) {
          const scale = scales[k2];
          const { marginTop: marginTop2, marginRight: marginRight2, marginBottom: marginBottom2, marginLeft: marginLeft2 } = k2 === "x" && dimensions.inset || dimensions;
          const cla = labelAnchor ?? (scale.bandwidth ? "center" : "right");
          const clo = labelOffset ?? (anchor === "top" ? marginTop2 : marginBottom2) - 3;
          if (cla === "center") {
            this.frameAnchor = anchor;
            this.textAnchor = void 0;
          } else {
            this.frameAnchor = `${anchor}-${cla}`;
            this.textAnchor = cla === "right" ? "end" : "start";
          }
          this.lineAnchor = anchor;
          this.dy = anchor === "top" ? -clo : clo;
          this.dx = cla === "right" ? marginRight2 - 3 : cla === "left" ? 3 - marginLeft2 : 0;
          this.ariaLabel = `${ariaLabel} label`;
          return {
            facets: [[0]],
            channels: { text: { value: [formatAxisLabel(k2, scale, { anchor, label, labelAnchor: cla, labelArrow })] } }
          };
        })
      ) : null
    );
  }
  function axisTickKy(k2, anchor, data2, {
    strokeWidth = 1,
    strokeLinecap = null,
    strokeLinejoin = null,
    facetAnchor = anchor + (k2 === "y" ? "-empty" : ""),
    frameAnchor = anchor,
    tickSize,
    inset = 0,
    insetLeft = inset,
    insetRight = inset,
    dx = 0,
    y: y2 = k2 === "y" ? void 0 : null,
    ariaLabel,
    ...options
  }) {
    return axisMark(
      vectorY,
      k2,
      data2,
      {
        ariaLabel: `${ariaLabel} tick`,
        ariaHidden: true
      },
      {
        strokeWidth,
        strokeLinecap,
        strokeLinejoin,
        facetAnchor,
        frameAnchor,
        y: y2,
        ...options,
        dx: anchor === "left" ? +dx - offset + +insetLeft : +dx + offset - insetRight,
        anchor: "start",
        length: tickSize,
        shape: anchor === "left" ? shapeTickLeft : shapeTickRight
      }
    );
  }
  function axisTickKx(k2, anchor, data2, {
    strokeWidth = 1,
    strokeLinecap = null,
    strokeLinejoin = null,
    facetAnchor = anchor + (k2 === "x" ? "-empty" : ""),
    frameAnchor = anchor,
    tickSize,
    inset = 0,
    insetTop = inset,
    insetBottom = inset,
    dy = 0,
    x: x2 = k2 === "x" ? void 0 : null,
    ariaLabel,
    ...options
  }) {
    return axisMark(
      vectorX,
      k2,
      data2,
      {
        ariaLabel: `${ariaLabel} tick`,
        ariaHidden: true
      },
      {
        strokeWidth,
        strokeLinejoin,
        strokeLinecap,
        facetAnchor,
        frameAnchor,
        x: x2,
        ...options,
        dy: anchor === "bottom" ? +dy - offset - insetBottom : +dy + offset + +insetTop,
        anchor: "start",
        length: tickSize,
        shape: anchor === "bottom" ? shapeTickBottom : shapeTickTop
      }
    );
  }
  function axisTextKy(k2, anchor, data2, {
    facetAnchor = anchor + (k2 === "y" ? "-empty" : ""),
    frameAnchor = anchor,
    tickSize,
    tickRotate = 0,
    tickPadding = Math.max(3, 9 - tickSize) + (Math.abs(tickRotate) > 60 ? 4 * Math.cos(tickRotate * radians3) : 0),
    text: text3,
    textAnchor = Math.abs(tickRotate) > 60 ? "middle" : anchor === "left" ? "end" : "start",
    lineAnchor = tickRotate > 60 ? "top" : tickRotate < -60 ? "bottom" : "middle",
    fontVariant,
    inset = 0,
    insetLeft = inset,
    insetRight = inset,
    dx = 0,
    ariaLabel,
    y: y2 = k2 === "y" ? void 0 : null,
    ...options
  }) {
    return axisMark(
      textY,
      k2,
      data2,
      { ariaLabel: `${ariaLabel} tick label` },
      {
        facetAnchor,
        frameAnchor,
        text: text3,
        textAnchor,
        lineAnchor,
        fontVariant,
        rotate: tickRotate,
        y: y2,
        ...options,
        dx: anchor === "left" ? +dx - tickSize - tickPadding + +insetLeft : +dx + +tickSize + +tickPadding - insetRight
      },
      function(scale, data3, ticks2, tickFormat2, channels) {
        if (fontVariant === void 0) this.fontVariant = inferFontVariant(scale);
        if (text3 === void 0) channels.text = inferTextChannel(scale, data3, ticks2, tickFormat2, anchor);
      }
    );
  }
  function axisTextKx(k2, anchor, data2, {
    facetAnchor = anchor + (k2 === "x" ? "-empty" : ""),
    frameAnchor = anchor,
    tickSize,
    tickRotate = 0,
    tickPadding = Math.max(3, 9 - tickSize) + (Math.abs(tickRotate) >= 10 ? 4 * Math.cos(tickRotate * radians3) : 0),
    text: text3,
    textAnchor = Math.abs(tickRotate) >= 10 ? tickRotate < 0 ^ anchor === "bottom" ? "start" : "end" : "middle",
    lineAnchor = Math.abs(tickRotate) >= 10 ? "middle" : anchor === "bottom" ? "top" : "bottom",
    fontVariant,
    inset = 0,
    insetTop = inset,
    insetBottom = inset,
    dy = 0,
    x: x2 = k2 === "x" ? void 0 : null,
    ariaLabel,
    ...options
  }) {
    return axisMark(
      textX,
      k2,
      data2,
      { ariaLabel: `${ariaLabel} tick label` },
      {
        facetAnchor,
        frameAnchor,
        text: text3 === void 0 ? null : text3,
        textAnchor,
        lineAnchor,
        fontVariant,
        rotate: tickRotate,
        x: x2,
        ...options,
        dy: anchor === "bottom" ? +dy + +tickSize + +tickPadding - insetBottom : +dy - tickSize - tickPadding + +insetTop
      },
      function(scale, data3, ticks2, tickFormat2, channels) {
        if (fontVariant === void 0) this.fontVariant = inferFontVariant(scale);
        if (text3 === void 0) channels.text = inferTextChannel(scale, data3, ticks2, tickFormat2, anchor);
      }
    );
  }
  function gridY() {
    const [data2, options] = maybeData(...arguments);
    return gridKy("y", anchorY(options), data2, options);
  }
  function gridFy() {
    const [data2, options] = maybeData(...arguments);
    return gridKy("fy", anchorFy(options), data2, options);
  }
  function gridX() {
    const [data2, options] = maybeData(...arguments);
    return gridKx("x", anchorX(options), data2, options);
  }
  function gridFx() {
    const [data2, options] = maybeData(...arguments);
    return gridKx("fx", anchorFx(options), data2, options);
  }
  function gridKy(k2, anchor, data2, {
    y: y2 = k2 === "y" ? void 0 : null,
    x: x2 = null,
    x1: x12 = anchor === "left" ? x2 : null,
    x2: x22 = anchor === "right" ? x2 : null,
    ariaLabel = `${k2}-grid`,
    ariaHidden = true,
    ...options
  }) {
    return axisMark(ruleY, k2, data2, { ariaLabel, ariaHidden }, { y: y2, x1: x12, x2: x22, ...gridDefaults(options) });
  }
  function gridKx(k2, anchor, data2, {
    x: x2 = k2 === "x" ? void 0 : null,
    y: y2 = null,
    y1: y12 = anchor === "top" ? y2 : null,
    y2: y22 = anchor === "bottom" ? y2 : null,
    ariaLabel = `${k2}-grid`,
    ariaHidden = true,
    ...options
  }) {
    return axisMark(ruleX, k2, data2, { ariaLabel, ariaHidden }, { x: x2, y1: y12, y2: y22, ...gridDefaults(options) });
  }
  function gridDefaults({
    color: color3 = "currentColor",
    opacity: opacity2 = 0.1,
    stroke = color3,
    strokeOpacity = opacity2,
    strokeWidth = 1,
    ...options
  }) {
    return { stroke, strokeOpacity, strokeWidth, ...options };
  }
  function labelOptions({
    fill: fill2,
    fillOpacity,
    fontFamily,
    fontSize,
    fontStyle,
    fontVariant,
    fontWeight,
    monospace,
    pointerEvents,
    shapeRendering,
    clip: clip2 = false
  }, initializer2) {
    [, fill2] = maybeColorChannel(fill2);
    [, fillOpacity] = maybeNumberChannel(fillOpacity);
    return {
      facet: "super",
      x: null,
      y: null,
      fill: fill2,
      fillOpacity,
      fontFamily,
      fontSize,
      fontStyle,
      fontVariant,
      fontWeight,
      monospace,
      pointerEvents,
      shapeRendering,
      clip: clip2,
      initializer: initializer2
    };
  }
  function axisMark(mark, k2, data2, properties, options, initialize) {
    let channels;
    function axisInitializer(data3, facets, _channels, scales, dimensions, context) {
      const initializeFacets = data3 == null && (k2 === "fx" || k2 === "fy");
      const { [k2]: scale } = scales;
      if (!scale) throw new Error(`missing scale: ${k2}`);
      const domain = scale.domain();
      let { interval, ticks: ticks2, tickFormat: tickFormat2, tickSpacing = k2 === "x" ? 80 : 35 } = options;
      if (typeof ticks2 === "string" && hasTemporalDomain(scale)) interval = ticks2, ticks2 = void 0;
      if (ticks2 === void 0) ticks2 = maybeRangeInterval(interval, scale.type) ?? inferTickCount(scale, tickSpacing);
      if (data3 == null) {
        if (isIterable(ticks2)) {
          data3 = arrayify2(ticks2);
        } else if (isInterval(ticks2)) {
          data3 = inclusiveRange(ticks2, ...extent(domain));
        } else if (scale.interval) {
          let interval2 = scale.interval;
          if (scale.ticks) {
            const [min3, max2] = extent(domain);
            const n = (max2 - min3) / interval2[intervalDuration];
            interval2 = generalizeTimeInterval(interval2, n / ticks2) ?? interval2;
            data3 = inclusiveRange(interval2, min3, max2);
          } else {
            data3 = domain;
            const n = data3.length;
            interval2 = generalizeTimeInterval(interval2, n / ticks2) ?? interval2;
            if (interval2 !== scale.interval) data3 = inclusiveRange(interval2, ...extent(data3));
          }
          if (interval2 === scale.interval) {
            const n = Math.round(data3.length / ticks2);
            if (n > 1) data3 = data3.filter((d, i) => i % n === 0);
          }
        } else if (scale.ticks) {
          data3 = scale.ticks(ticks2);
        } else {
          data3 = domain;
        }
        if (!scale.ticks && data3.length && data3 !== domain) {
          const domainSet = new InternSet(domain);
          data3 = data3.filter((d) => domainSet.has(d));
          if (!data3.length) warn(`Warning: the ${k2}-axis ticks appear to not align with the scale domain, resulting in no ticks. Try different ticks?`);
        }
        if (k2 === "y" || k2 === "x") {
          facets = [range2(data3)];
        } else {
          channels[k2] = { scale: k2, value: identity$13 };
        }
      }
      initialize?.call(this, scale, data3, ticks2, tickFormat2, channels);
      const initializedChannels = Object.fromEntries(
        Object.entries(channels).map(([name, channel]) => {
          return [name, { ...channel, value: valueof(data3, channel.value) }];
        })
      );
      if (initializeFacets) facets = context.filterFacets(data3, initializedChannels);
      return { data: data3, facets, channels: initializedChannels };
    }
    const basicInitializer = initializer(options).initializer;
    const m = mark(data2, initializer({ ...options, initializer: axisInitializer }, basicInitializer));
    if (data2 == null) {
      channels = m.channels;
      m.channels = {};
    } else {
      channels = {};
    }
    if (properties !== void 0) Object.assign(m, properties);
    if (m.clip === void 0) m.clip = false;
    return m;
  }
  function inferTickCount(scale, tickSpacing) {
    const [min3, max2] = extent(scale.range());
    return (max2 - min3) / tickSpacing;
  }
  function inferTextChannel(scale, data2, ticks2, tickFormat2, anchor) {
    return { value: inferTickFormat(scale, data2, ticks2, tickFormat2, anchor) };
  }
  function inferTickFormat(scale, data2, ticks2, tickFormat2, anchor) {
    return typeof tickFormat2 === "function" && !(scale.type === "log" && scale.tickFormat) ? tickFormat2 : tickFormat2 === void 0 && data2 && isTemporal(data2) ? inferTimeFormat(scale.type, data2, anchor) ?? formatDefault : tickFormat2 === void 0 && data2 && isYearIntegers(data2) ? String : scale.tickFormat ? scale.tickFormat(typeof ticks2 === "number" ? ticks2 : null, tickFormat2) : typeof tickFormat2 === "string" && scale.domain().length > 0 ? (isTemporal(scale.domain()) ? utcFormat : format)(tickFormat2) : tickFormat2 === void 0 ? formatDefault : constant4(tickFormat2);
  }
  function inclusiveRange(interval, min3, max2) {
    return interval.range(min3, interval.offset(interval.floor(max2)));
  }
  var shapeTickBottom = {
    draw(context, l) {
      context.moveTo(0, 0);
      context.lineTo(0, l);
    }
  };
  var shapeTickTop = {
    draw(context, l) {
      context.moveTo(0, 0);
      context.lineTo(0, -l);
    }
  };
  var shapeTickLeft = {
    draw(context, l) {
      context.moveTo(0, 0);
      context.lineTo(-l, 0);
    }
  };
  var shapeTickRight = {
    draw(context, l) {
      context.moveTo(0, 0);
      context.lineTo(l, 0);
    }
  };
  function inferFontVariant(scale) {
    return scale.bandwidth && !scale.interval ? void 0 : "tabular-nums";
  }
  function formatAxisLabel(k2, scale, { anchor, label = scale.label, labelAnchor, labelArrow } = {}) {
    if (label == null || label.inferred && hasTemporalDomain(scale) && /^(date|time|year)$/i.test(label)) return;
    label = String(label);
    if (labelArrow === "auto") labelArrow = (!scale.bandwidth || scale.interval) && !/[↑↓→←]/.test(label);
    if (!labelArrow) return label;
    if (labelArrow === true) {
      const order = inferScaleOrder(scale);
      if (order)
        labelArrow = /x$/.test(k2) || labelAnchor === "center" ? /x$/.test(k2) === order < 0 ? "left" : "right" : order < 0 ? "up" : "down";
    }
    switch (labelArrow) {
      case "left":
        return `\u2190 ${label}`;
      case "right":
        return `${label} \u2192`;
      case "up":
        return anchor === "right" ? `${label} \u2191` : `\u2191 ${label}`;
      case "down":
        return anchor === "right" ? `${label} \u2193` : `\u2193 ${label}`;
    }
    return label;
  }
  function maybeLabelArrow(labelArrow = "auto") {
    return isNoneish(labelArrow) ? false : typeof labelArrow === "boolean" ? labelArrow : keyword(labelArrow, "labelArrow", ["auto", "up", "right", "down", "left"]);
  }
  function hasTemporalDomain(scale) {
    return isTemporal(scale.domain());
  }
  function maybeScale(scale, key) {
    if (key == null) return key;
    const s2 = scale(key);
    if (!s2) throw new Error(`scale not found: ${key}`);
    return s2;
  }
  function legendSwatches(color3, { opacity: opacity2, ...options } = {}) {
    if (!isOrdinalScale(color3) && !isThresholdScale(color3))
      throw new Error(`swatches legend requires ordinal or threshold color scale (not ${color3.type})`);
    return legendItems(
      color3,
      options,
      (selection2, scale, width, height) => selection2.append("svg").attr("width", width).attr("height", height).attr("fill", color3.key === "opacity" ? color3.color : null).attr("fill-opacity", maybeNumberChannel(opacity2)[1]).attr(color3.key === "opacity" ? "fill-opacity" : "fill", scale.scale).append("rect").attr("width", "100%").attr("height", "100%")
    );
  }
  var legendSymbolColor = /* @__PURE__ */ new WeakSet();
  function legendSymbols(symbol2, {
    fill: fill2 = symbol2.hint?.fill !== void 0 ? symbol2.hint.fill : "none",
    fillOpacity = 1,
    stroke = symbol2.hint?.stroke !== void 0 ? symbol2.hint.stroke : isNoneish(fill2) ? "currentColor" : "none",
    strokeOpacity = 1,
    strokeWidth = 1.5,
    r = 4.5,
    ...options
  } = {}, scale) {
    const [vf, cf] = maybeColorChannel(fill2);
    const [vs, cs] = maybeColorChannel(stroke);
    const sf = maybeScale(scale, vf);
    const ss = maybeScale(scale, vs);
    const size = r * r * Math.PI;
    fillOpacity = maybeNumberChannel(fillOpacity)[1];
    strokeOpacity = maybeNumberChannel(strokeOpacity)[1];
    strokeWidth = maybeNumberChannel(strokeWidth)[1];
    const legend = legendItems(
      symbol2,
      options,
      (selection2, scale2, width, height) => selection2.append("svg").attr("viewBox", "-8 -8 16 16").attr("width", width).attr("height", height).attr("fill", vf === "color" ? (d) => sf.scale(d) : cf).attr("fill-opacity", fillOpacity).attr("stroke", vs === "color" ? (d) => ss.scale(d) : cs).attr("stroke-opacity", strokeOpacity).attr("stroke-width", strokeWidth).append("path").attr("d", (d) => {
        const p = pathRound();
        symbol2.scale(d).draw(p, size);
        return p;
      })
    );
    if (vf === "color" || vs === "color") legendSymbolColor.add(legend);
    return legend;
  }
  function isSymbolColorLegend(legend) {
    return legendSymbolColor.has(legend);
  }
  function legendItems(scale, options = {}, swatch) {
    let {
      columns: columns2,
      tickFormat: tickFormat2,
      fontVariant = inferFontVariant$2(scale),
      // TODO label,
      swatchSize = 15,
      swatchWidth = swatchSize,
      swatchHeight = swatchSize,
      marginLeft = 0,
      className,
      style,
      width
    } = options;
    const context = createContext(options);
    className = maybeClassName(className);
    tickFormat2 = inferTickFormat(scale.scale, scale.domain, void 0, tickFormat2);
    const swatches = create("div", context).attr(
      "class",
      `${className}-swatches ${className}-swatches-${columns2 != null ? "columns" : "wrap"}`
    );
    let extraStyle;
    if (columns2 != null) {
      extraStyle = `:where(.${className}-swatches-columns .${className}-swatch) {
  display: flex;
  align-items: center;
  break-inside: avoid;
  padding-bottom: 1px;
}
:where(.${className}-swatches-columns .${className}-swatch::before) {
  flex-shrink: 0;
}
:where(.${className}-swatches-columns .${className}-swatch-label) {
  white-space: nowrap;
  overflow: hidden;
  text-overflow: ellipsis;
}`;
      swatches.style("columns", columns2).selectAll().data(scale.domain).enter().append("div").attr("class", `${className}-swatch`).call(swatch, scale, swatchWidth, swatchHeight).call(
        (item) => item.append("div").attr("class", `${className}-swatch-label`).attr("title", tickFormat2).text(tickFormat2)
      );
    } else {
      extraStyle = `:where(.${className}-swatches-wrap) {
  display: flex;
  align-items: center;
  min-height: 33px;
  flex-wrap: wrap;
}
:where(.${className}-swatches-wrap .${className}-swatch) {
  display: inline-flex;
  align-items: center;
  margin-right: 1em;
}`;
      swatches.selectAll().data(scale.domain).enter().append("span").attr("class", `${className}-swatch`).call(swatch, scale, swatchWidth, swatchHeight).append(function() {
        return this.ownerDocument.createTextNode(tickFormat2.apply(this, arguments));
      });
    }
    return swatches.call(
      (div) => div.insert("style", "*").text(
        `:where(.${className}-swatches) {
  font-family: system-ui, sans-serif;
  font-size: 10px;
  margin-bottom: 0.5em;
}
:where(.${className}-swatch > svg) {
  margin-right: 0.5em;
  overflow: visible;
}
${extraStyle}`
      )
    ).style("margin-left", marginLeft ? `${+marginLeft}px` : null).style("width", width === void 0 ? null : `${+width}px`).style("font-variant", impliedString(fontVariant, "normal")).call(applyInlineStyles, style).node();
  }
  var legendRegistry = /* @__PURE__ */ new Map([
    ["symbol", legendSymbols],
    ["color", legendColor],
    ["opacity", legendOpacity]
  ]);
  function exposeLegends(scales, context, defaults = {}) {
    return (key, options) => {
      if (!legendRegistry.has(key)) throw new Error(`unknown legend type: ${key}`);
      if (!(key in scales)) return;
      return legendRegistry.get(key)(scales[key], legendOptions(context, defaults[key], options), (key2) => scales[key2]);
    };
  }
  function legendOptions({ className, ...context }, { label, ticks: ticks2, tickFormat: tickFormat2 } = {}, options) {
    return inherit(options, { className, ...context }, { label, ticks: ticks2, tickFormat: tickFormat2 });
  }
  function legendColor(color3, { legend = true, ...options }) {
    if (legend === true) legend = color3.type === "ordinal" ? "swatches" : "ramp";
    if (color3.domain === void 0) return;
    switch (`${legend}`.toLowerCase()) {
      case "swatches":
        return legendSwatches(color3, options);
      case "ramp":
        return legendRamp(color3, options);
      default:
        throw new Error(`unknown color legend type: ${legend}`);
    }
  }
  function legendOpacity(opacity2, { legend = true, color: color3 = "currentColor", ...options }) {
    if (legend === true) legend = opacity2.type === "ordinal" ? "swatches" : "ramp";
    opacity2 = { ...opacity2, color: color3, key: "opacity" };
    switch (`${legend}`.toLowerCase()) {
      case "swatches": {
        return legendSwatches(opacity2, options);
      }
      case "ramp": {
        const legend2 = legendRamp(opacity2, options);
        const fid = getFilterId();
        const svg = select(legend2);
        svg.select("image").attr("filter", `url(#${fid})`);
        const filter2 = svg.append("filter").attr("id", fid);
        filter2.append("feFlood").attr("flood-color", color3);
        filter2.append("feComposite").attr("in2", "SourceGraphic").attr("operator", "in");
        return legend2;
      }
      default:
        throw new Error(`unknown opacity legend type: ${legend}`);
    }
  }
  function createLegends(scales, context, options) {
    const legends = [];
    let hasColor = false;
    for (const [key, value2] of legendRegistry) {
      if (!(key in scales)) continue;
      if (key === "color" && hasColor) continue;
      const o = inherit(options[key], { legend: options.legend });
      if (!o.legend) continue;
      const legend = value2(scales[key], legendOptions(context, scales[key], o), (key2) => scales[key2]);
      if (legend == null) continue;
      if (key === "symbol" && isSymbolColorLegend(legend)) hasColor = true;
      legends.push(legend);
    }
    return legends;
  }
  function maybeIdentityX(options) {
    return hasX(options) ? options : { ...options, x: identity$13 };
  }
  function maybeIdentityY(options) {
    return hasY(options) ? options : { ...options, y: identity$13 };
  }
  function exclusiveFacets(data2, facets) {
    if (facets.length === 1) return { data: data2, facets };
    const n = lengthof(data2);
    const O = new Uint8Array(n);
    let overlaps = 0;
    for (const facet of facets) {
      for (const i of facet) {
        if (O[i]) ++overlaps;
        O[i] = 1;
      }
    }
    if (overlaps === 0) return { data: data2, facets };
    data2 = slice3(data2);
    const R = data2[reindex] = new Uint32Array(n + overlaps);
    facets = facets.map((facet) => slice3(facet, Uint32Array));
    let j = n;
    O.fill(0);
    for (const facet of facets) {
      for (let k2 = 0, m = facet.length; k2 < m; ++k2) {
        const i = facet[k2];
        if (O[i]) facet[k2] = j, data2[j] = data2[i], R[j] = i, ++j;
        else R[i] = i;
        O[i] = 1;
      }
    }
    return { data: data2, facets };
  }
  function stackX(stackOptions = {}, options = {}) {
    if (arguments.length === 1) [stackOptions, options] = mergeOptions$2(stackOptions);
    const { y1: y12, y: y2 = y12, x: x2, ...rest } = options;
    const [transform2, Y, x12, x22] = stack(y2, x2, "y", "x", stackOptions, rest);
    return { ...transform2, y1: y12, y: Y, x1: x12, x2: x22, x: mid(x12, x22) };
  }
  function stackY(stackOptions = {}, options = {}) {
    if (arguments.length === 1) [stackOptions, options] = mergeOptions$2(stackOptions);
    const { x1: x12, x: x2 = x12, y: y2, ...rest } = options;
    const [transform2, X, y12, y22] = stack(x2, y2, "x", "y", stackOptions, rest);
    return { ...transform2, x1: x12, x: X, y1: y12, y2: y22, y: mid(y12, y22) };
  }
  function maybeStackX({ x: x2, x1: x12, x2: x22, ...options } = {}) {
    options = withTip(options, "y");
    if (x12 === void 0 && x22 === void 0) return stackX({ x: x2, ...options });
    [x12, x22] = maybeZero(x2, x12, x22);
    return { ...options, x1: x12, x2: x22 };
  }
  function maybeStackY({ y: y2, y1: y12, y2: y22, ...options } = {}) {
    options = withTip(options, "x");
    if (y12 === void 0 && y22 === void 0) return stackY({ y: y2, ...options });
    [y12, y22] = maybeZero(y2, y12, y22);
    return { ...options, y1: y12, y2: y22 };
  }
  function mergeOptions$2(options) {
    const { offset: offset2, order, reverse: reverse2, ...rest } = options;
    return [{ offset: offset2, order, reverse: reverse2 }, rest];
  }
  var lengthy = { length: true };
  function stack(x2, y2 = one2, kx2, ky2, { offset: offset2, order, reverse: reverse2 }, options) {
    if (y2 === null) throw new Error(`stack requires ${ky2}`);
    const z = maybeZ(options);
    const [X, setX] = maybeColumn(x2);
    const [Y12, setY1] = column(y2);
    const [Y22, setY2] = column(y2);
    Y12.hint = Y22.hint = lengthy;
    offset2 = maybeOffset(offset2);
    order = maybeOrder(order, offset2, ky2);
    return [
      basic(options, (data2, facets, plotOptions) => {
        ({ data: data2, facets } = exclusiveFacets(data2, facets));
        const X3 = x2 == null ? void 0 : setX(maybeApplyInterval(valueof(data2, x2), plotOptions?.[kx2]));
        const Y = valueof(data2, y2, Float64Array);
        const Z = valueof(data2, z);
        const compare3 = order && order(data2, X3, Y, Z);
        const n = lengthof(data2);
        const Y13 = setY1(new Float64Array(n).fill(NaN));
        const Y23 = setY2(new Float64Array(n).fill(NaN));
        const facetstacks = [];
        for (const facet of facets) {
          const stacks = X3 ? Array.from(group(facet, (i) => X3[i]).values()) : [facet];
          if (compare3) for (const stack2 of stacks) stack2.sort(compare3);
          for (const stack2 of stacks) {
            let yn = 0;
            let yp = 0;
            if (reverse2) stack2.reverse();
            for (const i of stack2) {
              const y3 = Y[i];
              if (y3 < 0) yn = Y23[i] = (Y13[i] = yn) + y3;
              else if (y3 >= 0) yp = Y23[i] = (Y13[i] = yp) + y3;
            }
          }
          facetstacks.push(stacks);
        }
        if (offset2) offset2(facetstacks, Y13, Y23, Z);
        return { data: data2, facets };
      }),
      X,
      Y12,
      Y22
    ];
  }
  function maybeOffset(offset2) {
    if (offset2 == null) return;
    if (typeof offset2 === "function") return offset2;
    switch (`${offset2}`.toLowerCase()) {
      case "expand":
      case "normalize":
        return offsetExpand;
      case "center":
      case "silhouette":
        return offsetCenter;
      case "wiggle":
        return offsetWiggle;
    }
    throw new Error(`unknown offset: ${offset2}`);
  }
  function extent2(stack2, Y22) {
    let min3 = 0, max2 = 0;
    for (const i of stack2) {
      const y2 = Y22[i];
      if (y2 < min3) min3 = y2;
      if (y2 > max2) max2 = y2;
    }
    return [min3, max2];
  }
  function offsetExpand(facetstacks, Y12, Y22) {
    for (const stacks of facetstacks) {
      for (const stack2 of stacks) {
        const [yn, yp] = extent2(stack2, Y22);
        for (const i of stack2) {
          const m = 1 / (yp - yn || 1);
          Y12[i] = m * (Y12[i] - yn);
          Y22[i] = m * (Y22[i] - yn);
        }
      }
    }
  }
  function offsetCenter(facetstacks, Y12, Y22) {
    for (const stacks of facetstacks) {
      for (const stack2 of stacks) {
        const [yn, yp] = extent2(stack2, Y22);
        for (const i of stack2) {
          const m = (yp + yn) / 2;
          Y12[i] -= m;
          Y22[i] -= m;
        }
      }
      offsetZero(stacks, Y12, Y22);
    }
    offsetCenterFacets(facetstacks, Y12, Y22);
  }
  function offsetWiggle(facetstacks, Y12, Y22, Z) {
    for (const stacks of facetstacks) {
      const prev = new InternMap();
      let y2 = 0;
      for (const stack2 of stacks) {
        let j = -1;
        const Fi = stack2.map((i) => Math.abs(Y22[i] - Y12[i]));
        const Df = stack2.map((i) => {
          j = Z ? Z[i] : ++j;
          const value2 = Y22[i] - Y12[i];
          const diff = prev.has(j) ? value2 - prev.get(j) : 0;
          prev.set(j, value2);
          return diff;
        });
        const Cf1 = [0, ...cumsum(Df)];
        for (const i of stack2) {
          Y12[i] += y2;
          Y22[i] += y2;
        }
        const s1 = sum(Fi);
        if (s1) y2 -= sum(Fi, (d, i) => (Df[i] / 2 + Cf1[i]) * d) / s1;
      }
      offsetZero(stacks, Y12, Y22);
    }
    offsetCenterFacets(facetstacks, Y12, Y22);
  }
  function offsetZero(stacks, Y12, Y22) {
    const m = min(stacks, (stack2) => min(stack2, (i) => Y12[i]));
    for (const stack2 of stacks) {
      for (const i of stack2) {
        Y12[i] -= m;
        Y22[i] -= m;
      }
    }
  }
  function offsetCenterFacets(facetstacks, Y12, Y22) {
    const n = facetstacks.length;
    if (n === 1) return;
    const facets = facetstacks.map((stacks) => stacks.flat());
    const m = facets.map((I) => (min(I, (i) => Y12[i]) + max(I, (i) => Y22[i])) / 2);
    const m0 = min(m);
    for (let j = 0; j < n; j++) {
      const p = m0 - m[j];
      for (const i of facets[j]) {
        Y12[i] += p;
        Y22[i] += p;
      }
    }
  }
  function maybeOrder(order, offset2, ky2) {
    if (order === void 0 && offset2 === offsetWiggle) return orderInsideOut(ascendingDefined2);
    if (order == null) return;
    if (typeof order === "string") {
      const negate = order.startsWith("-");
      const compare3 = negate ? descendingDefined : ascendingDefined2;
      switch ((negate ? order.slice(1) : order).toLowerCase()) {
        case "value":
        case ky2:
          return orderY(compare3);
        case "z":
          return orderZ(compare3);
        case "sum":
          return orderSum(compare3);
        case "appearance":
          return orderAppearance(compare3);
        case "inside-out":
          return orderInsideOut(compare3);
      }
      return orderAccessor(field(order));
    }
    if (typeof order === "function") return (order.length === 1 ? orderAccessor : orderComparator)(order);
    if (isArray(order)) return orderGiven(order);
    throw new Error(`invalid order: ${order}`);
  }
  function orderY(compare3) {
    return (data2, X, Y) => (i, j) => compare3(Y[i], Y[j]);
  }
  function orderZ(compare3) {
    return (data2, X, Y, Z) => (i, j) => compare3(Z[i], Z[j]);
  }
  function orderSum(compare3) {
    return orderZDomain(
      compare3,
      (data2, X, Y, Z) => groupSort(
        range2(data2),
        (I) => sum(I, (i) => Y[i]),
        (i) => Z[i]
      )
    );
  }
  function orderAppearance(compare3) {
    return orderZDomain(
      compare3,
      (data2, X, Y, Z) => groupSort(
        range2(data2),
        (I) => X[greatest(I, (i) => Y[i])],
        (i) => Z[i]
      )
    );
  }
  function orderInsideOut(compare3) {
    return orderZDomain(compare3, (data2, X, Y, Z) => {
      const I = range2(data2);
      const K2 = groupSort(
        I,
        (I2) => X[greatest(I2, (i) => Y[i])],
        (i) => Z[i]
      );
      const sums = rollup(
        I,
        (I2) => sum(I2, (i) => Y[i]),
        (i) => Z[i]
      );
      const Kp = [], Kn = [];
      let s2 = 0;
      for (const k2 of K2) {
        if (s2 < 0) {
          s2 += sums.get(k2);
          Kp.push(k2);
        } else {
          s2 -= sums.get(k2);
          Kn.push(k2);
        }
      }
      return Kn.reverse().concat(Kp);
    });
  }
  function orderAccessor(f) {
    return (data2) => {
      const O = valueof(data2, f);
      return (i, j) => ascendingDefined2(O[i], O[j]);
    };
  }
  function orderComparator(f) {
    return (data2) => {
      return isArray(data2) ? (i, j) => f(data2[i], data2[j]) : (i, j) => f(data2.get(i), data2.get(j));
    };
  }
  function orderGiven(domain) {
    return orderZDomain(ascendingDefined2, () => domain);
  }
  function orderZDomain(compare3, domain) {
    return (data2, X, Y, Z) => {
      if (!Z) throw new Error("missing channel: z");
      const map2 = new InternMap(domain(data2, X, Y, Z).map((d, i) => [d, i]));
      return (i, j) => compare3(map2.get(Z[i]), map2.get(Z[j]));
    };
  }
  var defaults$g = {
    ariaLabel: "rect"
  };
  var Rect = class extends Mark {
    constructor(data2, options = {}) {
      const { x1: x12, y1: y12, x2, y2 } = options;
      super(
        data2,
        {
          x1: { value: x12, scale: "x", type: x12 != null && x2 == null ? "band" : void 0, optional: true },
          y1: { value: y12, scale: "y", type: y12 != null && y2 == null ? "band" : void 0, optional: true },
          x2: { value: x2, scale: "x", optional: true },
          y2: { value: y2, scale: "y", optional: true }
        },
        options,
        defaults$g
      );
      rectInsets(this, options);
      rectRadii(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      let { x1: X12, y1: Y12, x2: X22, y2: Y22 } = channels;
      const { marginTop, marginRight, marginBottom, marginLeft, width, height } = dimensions;
      const { projection: projection3 } = context;
      const { insetTop, insetRight, insetBottom, insetLeft } = this;
      const { rx, ry, rx1y1, rx1y2, rx2y1, rx2y2 } = this;
      if ((X12 || X22) && !projection3 && isCollapsed(x2)) X12 = X22 = null;
      if ((Y12 || Y22) && !projection3 && isCollapsed(y2)) Y12 = Y22 = null;
      const bx = x2?.bandwidth ? x2.bandwidth() : 0;
      const by = y2?.bandwidth ? y2.bandwidth() : 0;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, {}, 0, 0).call(
        (g) => g.selectAll().data(index2).enter().call(
          rx1y1 || rx1y2 || rx2y1 || rx2y2 ? (g2) => g2.append("path").call(applyDirectStyles, this).call(
            applyRoundedRect,
            X12 && X22 ? (i) => X12[i] + (X22[i] < X12[i] ? -insetRight : insetLeft) : X12 ? (i) => X12[i] + insetLeft : marginLeft + insetLeft,
            Y12 && Y22 ? (i) => Y12[i] + (Y22[i] < Y12[i] ? -insetBottom : insetTop) : Y12 ? (i) => Y12[i] + insetTop : marginTop + insetTop,
            X12 && X22 ? (i) => X22[i] - (X22[i] < X12[i] ? -insetLeft : insetRight) : X12 ? (i) => X12[i] + bx - insetRight : width - marginRight - insetRight,
            Y12 && Y22 ? (i) => Y22[i] - (Y22[i] < Y12[i] ? -insetTop : insetBottom) : Y12 ? (i) => Y12[i] + by - insetBottom : height - marginBottom - insetBottom,
            this
          ).call(applyChannelStyles, this, channels) : (g2) => g2.append("rect").call(applyDirectStyles, this).attr(
            "x",
            X12 ? X22 ? (i) => Math.min(X12[i], X22[i]) + insetLeft : (i) => X12[i] + insetLeft : marginLeft + insetLeft
          ).attr(
            "y",
            Y12 ? Y22 ? (i) => Math.min(Y12[i], Y22[i]) + insetTop : (i) => Y12[i] + insetTop : marginTop + insetTop
          ).attr(
            "width",
            X12 ? X22 ? (i) => Math.max(0, Math.abs(X22[i] - X12[i]) + bx - insetLeft - insetRight) : bx - insetLeft - insetRight : width - marginRight - marginLeft - insetRight - insetLeft
          ).attr(
            "height",
            Y12 ? Y22 ? (i) => Math.max(0, Math.abs(Y12[i] - Y22[i]) + by - insetTop - insetBottom) : by - insetTop - insetBottom : height - marginTop - marginBottom - insetTop - insetBottom
          ).call(applyAttr, "rx", rx).call(applyAttr, "ry", ry).call(applyChannelStyles, this, channels)
        )
      ).node();
    }
  };
  function rectInsets(mark, { inset = 0, insetTop = inset, insetRight = inset, insetBottom = inset, insetLeft = inset } = {}) {
    mark.insetTop = number$12(insetTop);
    mark.insetRight = number$12(insetRight);
    mark.insetBottom = number$12(insetBottom);
    mark.insetLeft = number$12(insetLeft);
  }
  function rectRadii(mark, {
    r,
    rx,
    // for elliptic corners
    ry,
    // for elliptic corners
    rx1 = r,
    ry1 = r,
    rx2 = r,
    ry2 = r,
    rx1y1 = rx1 !== void 0 ? +rx1 : ry1 !== void 0 ? +ry1 : 0,
    rx1y2 = rx1 !== void 0 ? +rx1 : ry2 !== void 0 ? +ry2 : 0,
    rx2y1 = rx2 !== void 0 ? +rx2 : ry1 !== void 0 ? +ry1 : 0,
    rx2y2 = rx2 !== void 0 ? +rx2 : ry2 !== void 0 ? +ry2 : 0
  } = {}) {
    if (rx1y1 || rx1y2 || rx2y1 || rx2y2) {
      mark.rx1y1 = rx1y1;
      mark.rx1y2 = rx1y2;
      mark.rx2y1 = rx2y1;
      mark.rx2y2 = rx2y2;
    } else {
      mark.rx = impliedString(rx, "auto");
      mark.ry = impliedString(ry, "auto");
    }
  }
  function applyRoundedRect(selection2, X12, Y12, X22, Y22, mark) {
    const { rx1y1: r11, rx1y2: r12, rx2y1: r21, rx2y2: r22 } = mark;
    if (typeof X12 !== "function") X12 = constant4(X12);
    if (typeof Y12 !== "function") Y12 = constant4(Y12);
    if (typeof X22 !== "function") X22 = constant4(X22);
    if (typeof Y22 !== "function") Y22 = constant4(Y22);
    const rx = Math.max(Math.abs(r11 + r21), Math.abs(r12 + r22));
    const ry = Math.max(Math.abs(r11 + r12), Math.abs(r21 + r22));
    selection2.attr("d", (i) => {
      const x12 = X12(i);
      const y12 = Y12(i);
      const x2 = X22(i);
      const y2 = Y22(i);
      const ix = x12 > x2;
      const iy = y12 > y2;
      const l = ix ? x2 : x12;
      const r = ix ? x12 : x2;
      const t = iy ? y2 : y12;
      const b = iy ? y12 : y2;
      const k2 = Math.min(1, (r - l) / rx, (b - t) / ry);
      const tl = k2 * (ix ? iy ? r22 : r21 : iy ? r12 : r11);
      const tr = k2 * (ix ? iy ? r12 : r11 : iy ? r22 : r21);
      const br = k2 * (ix ? iy ? r11 : r12 : iy ? r21 : r22);
      const bl = k2 * (ix ? iy ? r21 : r22 : iy ? r11 : r12);
      return `M${l},${t + biasY(tl, bl)}A${tl},${tl} 0 0 ${tl < 0 ? 0 : 1} ${l + biasX(tl, bl)},${t}H${r - biasX(tr, br)}A${tr},${tr} 0 0 ${tr < 0 ? 0 : 1} ${r},${t + biasY(tr, br)}V${b - biasY(br, tr)}A${br},${br} 0 0 ${br < 0 ? 0 : 1} ${r - biasX(br, tr)},${b}H${l + biasX(bl, tl)}A${bl},${bl} 0 0 ${bl < 0 ? 0 : 1} ${l},${b - biasY(bl, tl)}Z`;
    });
  }
  function biasX(r1, r2) {
    return r2 < 0 ? r1 : Math.abs(r1);
  }
  function biasY(r1, r2) {
    return r2 < 0 ? Math.abs(r1) : r1;
  }
  function rect(data2, options) {
    return new Rect(data2, maybeTrivialIntervalX(maybeTrivialIntervalY(options)));
  }
  function rectX(data2, options = {}) {
    if (!hasXY(options)) options = { ...options, y: indexOf, x2: identity$13, interval: 1 };
    return new Rect(data2, maybeStackX(maybeTrivialIntervalY(maybeIdentityX(options))));
  }
  function rectY(data2, options = {}) {
    if (!hasXY(options)) options = { ...options, x: indexOf, y2: identity$13, interval: 1 };
    return new Rect(data2, maybeStackY(maybeTrivialIntervalX(maybeIdentityY(options))));
  }
  var defaults$f = {
    ariaLabel: "frame",
    fill: "none",
    stroke: "currentColor",
    clip: false
  };
  var lineDefaults = {
    ariaLabel: "frame",
    fill: null,
    stroke: "currentColor",
    strokeLinecap: "square",
    clip: false
  };
  var Frame = class extends Mark {
    constructor(options = {}) {
      const { anchor = null } = options;
      super(singleton, void 0, options, anchor == null ? defaults$f : lineDefaults);
      this.anchor = maybeKeyword(anchor, "anchor", ["top", "right", "bottom", "left"]);
      rectInsets(this, options);
      if (!anchor) rectRadii(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { marginTop, marginRight, marginBottom, marginLeft, width, height } = dimensions;
      const { anchor, insetTop, insetRight, insetBottom, insetLeft } = this;
      const { rx, ry, rx1y1, rx1y2, rx2y1, rx2y2 } = this;
      const x12 = marginLeft + insetLeft;
      const x2 = width - marginRight - insetRight;
      const y12 = marginTop + insetTop;
      const y2 = height - marginBottom - insetBottom;
      return create(anchor ? "svg:line" : rx1y1 || rx1y2 || rx2y1 || rx2y2 ? "svg:path" : "svg:rect", context).datum(0).call(applyIndirectStyles, this, dimensions, context).call(applyDirectStyles, this).call(applyChannelStyles, this, channels).call(applyTransform, this, {}).call(
        anchor === "left" ? (line3) => line3.attr("x1", x12).attr("x2", x12).attr("y1", y12).attr("y2", y2) : anchor === "right" ? (line3) => line3.attr("x1", x2).attr("x2", x2).attr("y1", y12).attr("y2", y2) : anchor === "top" ? (line3) => line3.attr("x1", x12).attr("x2", x2).attr("y1", y12).attr("y2", y12) : anchor === "bottom" ? (line3) => line3.attr("x1", x12).attr("x2", x2).attr("y1", y2).attr("y2", y2) : rx1y1 || rx1y2 || rx2y1 || rx2y2 ? (path2) => path2.call(applyRoundedRect, x12, y12, x2, y2, this) : (rect2) => rect2.attr("x", x12).attr("y", y12).attr("width", x2 - x12).attr("height", y2 - y12).attr("rx", rx).attr("ry", ry)
      ).node();
    }
  };
  function frame(options) {
    return new Frame(options);
  }
  var defaults$e = {
    ariaLabel: "tip",
    fill: "var(--plot-background)",
    stroke: "currentColor",
    pool: true
  };
  var ignoreChannels = /* @__PURE__ */ new Set(["geometry", "href", "src", "ariaLabel", "scales", "contours"]);
  var Tip = class extends Mark {
    constructor(data2, options = {}) {
      if (options.tip) options = { ...options, tip: false };
      if (options.title === void 0 && isIterable(data2) && isTextual(data2)) options = { ...options, title: identity$13 };
      const {
        x: x2,
        y: y2,
        x1: x12,
        x2: x22,
        y1: y12,
        y2: y22,
        anchor,
        preferredAnchor = "bottom",
        monospace,
        fontFamily = monospace ? "ui-monospace, monospace" : void 0,
        fontSize,
        fontStyle,
        fontVariant,
        fontWeight,
        lineHeight = 1,
        lineWidth = 20,
        frameAnchor,
        format: format3,
        textAnchor = "start",
        textOverflow,
        textPadding = 8,
        title,
        pointerSize = 12,
        pathFilter = "drop-shadow(0 3px 4px rgba(0,0,0,0.2))"
      } = options;
      super(
        data2,
        {
          x: { value: x12 != null && x22 != null ? null : x2, scale: "x", optional: true },
          // ignore midpoint
          y: { value: y12 != null && y22 != null ? null : y2, scale: "y", optional: true },
          // ignore midpoint
          x1: { value: x12, scale: "x", optional: x22 == null },
          y1: { value: y12, scale: "y", optional: y22 == null },
          x2: { value: x22, scale: "x", optional: x12 == null },
          y2: { value: y22, scale: "y", optional: y12 == null },
          title: { value: title, optional: true }
          // filter: defined
        },
        options,
        defaults$e
      );
      this.anchor = maybeAnchor$3(anchor, "anchor");
      this.preferredAnchor = maybeAnchor$3(preferredAnchor, "preferredAnchor");
      this.frameAnchor = maybeFrameAnchor(frameAnchor);
      this.textAnchor = impliedString(textAnchor, "middle");
      this.textPadding = +textPadding;
      this.pointerSize = +pointerSize;
      this.pathFilter = string2(pathFilter);
      this.lineHeight = +lineHeight;
      this.lineWidth = +lineWidth;
      this.textOverflow = maybeTextOverflow(textOverflow);
      this.monospace = !!monospace;
      this.fontFamily = string2(fontFamily);
      this.fontSize = number$12(fontSize);
      this.fontStyle = string2(fontStyle);
      this.fontVariant = string2(fontVariant);
      this.fontWeight = string2(fontWeight);
      for (const key in defaults$e) if (key in this.channels) this[key] = defaults$e[key];
      this.splitLines = splitter(this);
      this.clipLine = clipper(this);
      this.format = typeof format3 === "string" || typeof format3 === "function" ? { title: format3 } : { ...format3 };
    }
    render(index2, scales, values2, dimensions, context) {
      const mark = this;
      const { x: x2, y: y2, fx, fy } = scales;
      const { ownerSVGElement: svg, document: document2 } = context;
      const { anchor, monospace, lineHeight, lineWidth } = this;
      const { textPadding: r, pointerSize: m, pathFilter } = this;
      const { marginTop, marginLeft } = dimensions;
      const { x1: X12, y1: Y12, x2: X22, y2: Y22, x: X = X12 ?? X22, y: Y = Y12 ?? Y22 } = values2;
      const ox = fx ? fx(index2.fx) - marginLeft : 0;
      const oy = fy ? fy(index2.fy) - marginTop : 0;
      const [cx, cy] = applyFrameAnchor(this, dimensions);
      const px = anchorX$1(values2, cx);
      const py = anchorY$1(values2, cy);
      const widthof = monospace ? monospaceWidth : defaultWidth;
      const ee = widthof(ellipsis);
      let sources, format3;
      if ("title" in values2) {
        sources = getSourceChannels.call(this, { title: values2.channels.title }, scales);
        format3 = formatTitle;
      } else {
        sources = getSourceChannels.call(this, values2.channels, scales);
        format3 = formatChannels;
      }
      const T = new Array(index2.length);
      for (const i of index2) T[i] = format3.call(mark, i, index2, sources, scales, values2);
      index2 = index2.filter((i) => T[i] != null);
      const g = create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyIndirectTextStyles, this).call(applyTransform, this, { x: X && x2, y: Y && y2 }).call(
        (g2) => g2.selectAll().data(index2).enter().append("g").attr("transform", (i) => `translate(${Math.round(px(i))},${Math.round(py(i))})`).call(applyDirectStyles, this).call((g3) => g3.append("path").attr("filter", pathFilter)).call(
          (g3) => g3.append("text").each(function(i) {
            const that = select(this);
            this.setAttribute("fill", "currentColor");
            this.setAttribute("fill-opacity", 1);
            this.setAttribute("stroke", "none");
            const lines = T[i];
            if (typeof lines === "string") {
              for (const line3 of mark.splitLines(lines)) {
                renderLine(that, { value: mark.clipLine(line3) });
              }
            } else {
              const labels = /* @__PURE__ */ new Set();
              for (const line3 of lines) {
                const { label = "" } = line3;
                if (label && labels.has(label)) continue;
                else labels.add(label);
                renderLine(that, line3);
              }
            }
          })
        )
      );
      function renderLine(selection2, { label, value: value2, color: color3, opacity: opacity2 }) {
        label ??= "", value2 ??= "";
        const swatch = color3 != null || opacity2 != null;
        let title;
        let w = lineWidth * 100;
        const [j] = cut(label, w, widthof, ee);
        if (j >= 0) {
          label = label.slice(0, j).trimEnd() + ellipsis;
          title = value2.trim();
          value2 = "";
        } else {
          if (label || !value2 && !swatch) value2 = " " + value2;
          const [k2] = cut(value2, w - widthof(label), widthof, ee);
          if (k2 >= 0) {
            title = value2.trim();
            value2 = value2.slice(0, k2).trimEnd() + ellipsis;
          }
        }
        const line3 = selection2.append("tspan").attr("x", 0).attr("dy", `${lineHeight}em`).text("\u200B");
        if (label) line3.append("tspan").attr("font-weight", "bold").text(label);
        if (value2) line3.append(() => document2.createTextNode(value2));
        if (swatch) line3.append("tspan").text(" \u25A0").attr("fill", color3).attr("fill-opacity", opacity2).style("user-select", "none");
        if (title) line3.append("title").text(title);
      }
      function postrender() {
        const { width, height } = dimensions.facet ?? dimensions;
        g.selectChildren().each(function(i) {
          let { x: tx, width: w, height: h } = this.getBBox();
          w = Math.round(w), h = Math.round(h);
          let a2 = anchor;
          if (a2 === void 0) {
            const x3 = px(i) + ox;
            const y3 = py(i) + oy;
            const fitLeft = x3 + w + m + r * 2 < width;
            const fitRight = x3 - w - m - r * 2 > 0;
            const fitTop = y3 + h + m + r * 2 < height;
            const fitBottom = y3 - h - m - r * 2 > 0;
            a2 = fitLeft && fitRight ? fitTop && fitBottom ? mark.preferredAnchor : fitBottom ? "bottom" : "top" : fitTop && fitBottom ? fitLeft ? "left" : "right" : (fitLeft || fitRight) && (fitTop || fitBottom) ? `${fitBottom ? "bottom" : "top"}-${fitLeft ? "left" : "right"}` : mark.preferredAnchor;
          }
          const path2 = this.firstChild;
          const text3 = this.lastChild;
          path2.setAttribute("d", getPath(a2, m, r, w, h));
          if (tx) for (const t of text3.childNodes) t.setAttribute("x", -tx);
          text3.setAttribute("y", `${+getLineOffset(a2, text3.childNodes.length, lineHeight).toFixed(6)}em`);
          text3.setAttribute("transform", `translate(${getTextTranslate(a2, m, r, w, h)})`);
        });
        g.attr("visibility", null);
      }
      if (index2.length) {
        g.attr("visibility", "hidden");
        if (svg.isConnected) Promise.resolve().then(postrender);
        else if (typeof requestAnimationFrame !== "undefined") requestAnimationFrame(postrender);
      }
      return g.node();
    }
  };
  function tip(data2, { x: x2, y: y2, ...options } = {}) {
    if (options.frameAnchor === void 0) [x2, y2] = maybeTuple(x2, y2);
    return new Tip(data2, { ...options, x: x2, y: y2 });
  }
  function getLineOffset(anchor, length2, lineHeight) {
    return /^top(?:-|$)/.test(anchor) ? 0.94 - lineHeight : /^bottom(?:-|$)/ ? -0.29 - length2 * lineHeight : length2 / 2 * lineHeight;
  }
  function getTextTranslate(anchor, m, r, width, height) {
    switch (anchor) {
      case "middle":
        return [-width / 2, height / 2];
      case "top-left":
        return [r, m / 2 + r];
      case "top":
        return [-width / 2, m / 2 + r];
      case "top-right":
        return [-width - r, m / 2 + r];
      case "right":
        return [-m / 2 - width - r, height / 2];
      case "bottom-left":
        return [r, -m / 2 - r];
      case "bottom":
        return [-width / 2, -m / 2 - r];
      case "bottom-right":
        return [-width - r, -m / 2 - r];
      case "left":
        return [r + m / 2, height / 2];
    }
  }
  function getPath(anchor, m, r, width, height) {
    const w = width + r * 2;
    const h = height + r * 2;
    switch (anchor) {
      case "middle":
        return `M${-w / 2},${-h / 2}h${w}v${h}h${-w}z`;
      case "top-left":
        return `M0,0l${m / 2},${m / 2}h${w - m / 2}v${h}h${-w}z`;
      case "top":
        return `M0,0l${m / 2},${m / 2}h${(w - m) / 2}v${h}h${-w}v${-h}h${(w - m) / 2}z`;
      case "top-right":
        return `M0,0l${-m / 2},${m / 2}h${m / 2 - w}v${h}h${w}z`;
      case "right":
        return `M0,0l${-m / 2},${-m / 2}v${m / 2 - h / 2}h${-w}v${h}h${w}v${m / 2 - h / 2}z`;
      case "bottom-left":
        return `M0,0l${m / 2},${-m / 2}h${w - m / 2}v${-h}h${-w}z`;
      case "bottom":
        return `M0,0l${m / 2},${-m / 2}h${(w - m) / 2}v${-h}h${-w}v${h}h${(w - m) / 2}z`;
      case "bottom-right":
        return `M0,0l${-m / 2},${-m / 2}h${m / 2 - w}v${-h}h${w}z`;
      case "left":
        return `M0,0l${m / 2},${-m / 2}v${m / 2 - h / 2}h${w}v${h}h${-w}v${m / 2 - h / 2}z`;
    }
  }
  function getSourceChannels(channels, scales) {
    const sources = {};
    let format3 = this.format;
    format3 = maybeExpandPairedFormat(format3, channels, "x");
    format3 = maybeExpandPairedFormat(format3, channels, "y");
    this.format = format3;
    for (const key in format3) {
      const value2 = format3[key];
      if (value2 === null || value2 === false) {
        continue;
      } else if (key === "fx" || key === "fy") {
        sources[key] = true;
      } else {
        const source = getSource(channels, key);
        if (source) sources[key] = source;
      }
    }
    for (const key in channels) {
      if (key in sources || key in format3 || ignoreChannels.has(key)) continue;
      if ((key === "x" || key === "y") && channels.geometry) continue;
      const source = getSource(channels, key);
      if (source) {
        if (source.scale == null && source.defaultScale) continue;
        sources[key] = source;
      }
    }
    if (this.facet) {
      if (scales.fx && !("fx" in format3)) sources.fx = true;
      if (scales.fy && !("fy" in format3)) sources.fy = true;
    }
    for (const key in sources) {
      const format4 = this.format[key];
      const scale = scales[key];
      const value2 = sources[key]?.value ?? scale?.domain() ?? [];
      if (typeof format4 === "string") {
        this.format[key] = (isTemporal(value2) ? utcFormat : format)(format4);
      } else if (format4 === void 0 || format4 === true) {
        this.format[key] = scale?.bandwidth ? inferTickFormat(scale, scale.domain()) : isYearIntegers(value2) ? String : formatDefault;
      }
    }
    return sources;
  }
  function maybeExpandPairedFormat(format3, channels, key) {
    if (!(key in format3)) return format3;
    const key1 = `${key}1`;
    const key2 = `${key}2`;
    if ((key1 in format3 || !(key1 in channels)) && (key2 in format3 || !(key2 in channels))) return format3;
    const entries = Object.entries(format3);
    const value2 = format3[key];
    entries.splice(entries.findIndex(([name]) => name === key) + 1, 0, [key1, value2], [key2, value2]);
    return Object.fromEntries(entries);
  }
  function formatTitle(i, index2, { title }) {
    return this.format.title(title.value[i], i);
  }
  function* formatChannels(i, index2, channels, scales, values2) {
    for (const key in channels) {
      if (key === "fx" || key === "fy") {
        yield {
          label: formatLabel(scales, channels, key),
          value: this.format[key](index2[key], i)
        };
        continue;
      }
      if (key === "x1" && "x2" in channels) continue;
      if (key === "y1" && "y2" in channels) continue;
      const channel = channels[key];
      if (key === "x2" && "x1" in channels) {
        yield {
          label: formatPairLabel(scales, channels, "x"),
          value: formatPair(this.format.x2, channels.x1, channel, i)
        };
      } else if (key === "y2" && "y1" in channels) {
        yield {
          label: formatPairLabel(scales, channels, "y"),
          value: formatPair(this.format.y2, channels.y1, channel, i)
        };
      } else {
        const value2 = channel.value[i];
        const scale = channel.scale;
        if (!defined(value2) && scale == null) continue;
        yield {
          label: formatLabel(scales, channels, key),
          value: this.format[key](value2, i),
          color: scale === "color" ? values2[key][i] : null,
          opacity: scale === "opacity" ? values2[key][i] : null
        };
      }
    }
  }
  function formatPair(formatValue, c1, c22, i) {
    return c22.hint?.length ? `${formatValue(c22.value[i] - c1.value[i], i)}` : `${formatValue(c1.value[i], i)}\u2013${formatValue(c22.value[i], i)}`;
  }
  function formatPairLabel(scales, channels, key) {
    const l1 = formatLabel(scales, channels, `${key}1`, key);
    const l2 = formatLabel(scales, channels, `${key}2`, key);
    return l1 === l2 ? l1 : `${l1}\u2013${l2}`;
  }
  function formatLabel(scales, channels, key, defaultLabel = key) {
    const channel = channels[key];
    const scale = scales[channel?.scale ?? key];
    return String(scale?.label ?? channel?.label ?? defaultLabel);
  }
  function plot(options = {}) {
    const { facet, style, title, subtitle, caption, ariaLabel, ariaDescription } = options;
    const className = maybeClassName(options.className);
    const marks2 = options.marks === void 0 ? [] : flatMarks(options.marks);
    marks2.push(...inferTips(marks2));
    const topFacetState = maybeTopFacet(facet, options);
    const facetStateByMark = /* @__PURE__ */ new Map();
    for (const mark of marks2) {
      const facetState = maybeMarkFacet(mark, topFacetState, options);
      if (facetState) facetStateByMark.set(mark, facetState);
    }
    const channelsByScale = /* @__PURE__ */ new Map();
    if (topFacetState) addScaleChannels(channelsByScale, [topFacetState], options);
    addScaleChannels(channelsByScale, facetStateByMark, options);
    const axes = flatMarks(inferAxes(marks2, channelsByScale, options));
    for (const mark of axes) {
      const facetState = maybeMarkFacet(mark, topFacetState, options);
      if (facetState) facetStateByMark.set(mark, facetState);
    }
    marks2.unshift(...axes);
    let facets = createFacets(channelsByScale, options);
    if (facets !== void 0) {
      const topFacetsIndex = topFacetState ? facetFilter(facets, topFacetState) : void 0;
      for (const mark of marks2) {
        if (mark.facet === null || mark.facet === "super") continue;
        const facetState = facetStateByMark.get(mark);
        if (facetState === void 0) continue;
        facetState.facetsIndex = mark.fx != null || mark.fy != null ? facetFilter(facets, facetState) : topFacetsIndex;
      }
      const nonEmpty = /* @__PURE__ */ new Set();
      for (const { facetsIndex } of facetStateByMark.values()) {
        facetsIndex?.forEach((index2, i) => {
          if (index2?.length > 0) {
            nonEmpty.add(i);
          }
        });
      }
      facets.forEach(
        0 < nonEmpty.size && nonEmpty.size < facets.length ? (f, i) => f.empty = !nonEmpty.has(i) : (f) => f.empty = false
      );
      for (const mark of marks2) {
        if (mark.facet === "exclude") {
          const facetState = facetStateByMark.get(mark);
          if (facetState !== void 0) facetState.facetsIndex = facetExclude(facetState.facetsIndex);
        }
      }
    }
    for (const key of registry.keys()) {
      if (isScaleOptions(options[key]) && key !== "fx" && key !== "fy") {
        channelsByScale.set(key, []);
      }
    }
    const stateByMark = /* @__PURE__ */ new Map();
    for (const mark of marks2) {
      if (stateByMark.has(mark)) throw new Error("duplicate mark; each mark must be unique");
      const { facetsIndex, channels: facetChannels } = facetStateByMark.get(mark) ?? {};
      const { data: data2, facets: facets2, channels } = mark.initialize(facetsIndex, facetChannels, options);
      applyScaleTransforms(channels, options);
      stateByMark.set(mark, { data: data2, facets: facets2, channels });
    }
    const scaleDescriptors = createScales(addScaleChannels(channelsByScale, stateByMark, options), options);
    const dimensions = createDimensions(scaleDescriptors, marks2, options);
    autoScaleRange(scaleDescriptors, dimensions);
    const scales = createScaleFunctions(scaleDescriptors);
    const { fx, fy } = scales;
    const subdimensions = fx || fy ? innerDimensions(scaleDescriptors, dimensions) : dimensions;
    const superdimensions = fx || fy ? actualDimensions(scales, dimensions) : dimensions;
    const context = createContext(options);
    const document2 = context.document;
    const svg = creator("svg").call(document2.documentElement);
    let figure2 = svg;
    context.ownerSVGElement = svg;
    context.className = className;
    context.projection = createProjection(options, subdimensions);
    context.path = function() {
      return index(this.projection ?? xyProjection(scales));
    };
    context.filterFacets = (data2, channels) => {
      return facetFilter(facets, { channels, groups: facetGroups(data2, channels) });
    };
    context.getMarkState = (mark) => {
      const state = stateByMark.get(mark);
      const facetState = facetStateByMark.get(mark);
      return { ...state, channels: { ...state.channels, ...facetState?.channels } };
    };
    context.dispatchValue = (value2) => {
      if (figure2.value === value2) return;
      figure2.value = value2;
      figure2.dispatchEvent(new context.document.defaultView.Event("input", { bubbles: true }));
    };
    const newByScale = /* @__PURE__ */ new Set();
    for (const [mark, state] of stateByMark) {
      if (mark.initializer != null) {
        const dimensions2 = mark.facet === "super" ? superdimensions : subdimensions;
        const update = mark.initializer(state.data, state.facets, state.channels, scales, dimensions2, context);
        if (update.data !== void 0) {
          state.data = update.data;
        }
        if (update.facets !== void 0) {
          state.facets = update.facets;
        }
        if (update.channels !== void 0) {
          const { fx: fx2, fy: fy2, ...channels } = update.channels;
          inferChannelScales(channels);
          Object.assign(state.channels, channels);
          for (const channel of Object.values(channels)) {
            const { scale } = channel;
            if (scale != null && !isPosition(registry.get(scale))) {
              applyScaleTransform(channel, options);
              newByScale.add(scale);
            }
          }
          if (fx2 != null || fy2 != null) facetStateByMark.set(mark, true);
        }
      }
    }
    if (newByScale.size) {
      const newChannelsByScale = /* @__PURE__ */ new Map();
      addScaleChannels(newChannelsByScale, stateByMark, options, (key) => newByScale.has(key));
      addScaleChannels(channelsByScale, stateByMark, options, (key) => newByScale.has(key));
      const newScaleDescriptors = inheritScaleLabels(createScales(newChannelsByScale, options), scaleDescriptors);
      const { scales: newExposedScales, ...newScales } = createScaleFunctions(newScaleDescriptors);
      Object.assign(scaleDescriptors, newScaleDescriptors);
      Object.assign(scales, newScales);
      Object.assign(scales.scales, newExposedScales);
    }
    let facetDomains, facetTranslate;
    if (facets !== void 0) {
      facetDomains = { x: fx?.domain(), y: fy?.domain() };
      facets = recreateFacets(facets, facetDomains);
      facetTranslate = facetTranslator(fx, fy, dimensions);
    }
    for (const [mark, state] of stateByMark) {
      state.values = mark.scale(state.channels, scales, context);
    }
    const { width, height } = dimensions;
    select(svg).attr("class", className).attr("fill", "currentColor").attr("font-family", "system-ui, sans-serif").attr("font-size", 10).attr("text-anchor", "middle").attr("width", width).attr("height", height).attr("viewBox", `0 0 ${width} ${height}`).attr("aria-label", ariaLabel).attr("aria-description", ariaDescription).call(
      (svg2) => (
        // Warning: if you edit this, change defaultClassName.
        svg2.append("style").text(
          `:where(.${className}) {
  --plot-background: white;
  display: block;
  height: auto;
  height: intrinsic;
  max-width: 100%;
}
:where(.${className} text),
:where(.${className} tspan) {
  white-space: pre;
}`
        )
      )
    ).call(applyInlineStyles, style);
    for (const mark of marks2) {
      const { channels, values: values2, facets: indexes } = stateByMark.get(mark);
      if (facets === void 0 || mark.facet === "super") {
        let index2 = null;
        if (indexes) {
          index2 = indexes[0];
          index2 = mark.filter(index2, channels, values2);
          if (index2.length === 0) continue;
        }
        const node = mark.render(index2, scales, values2, superdimensions, context);
        if (node == null) continue;
        svg.appendChild(node);
      } else {
        let g;
        for (const f of facets) {
          if (!(mark.facetAnchor?.(facets, facetDomains, f) ?? !f.empty)) continue;
          let index2 = null;
          if (indexes) {
            const faceted = facetStateByMark.has(mark);
            index2 = indexes[faceted ? f.i : 0];
            index2 = mark.filter(index2, channels, values2);
            if (index2.length === 0) continue;
            if (!faceted && index2 === indexes[0]) index2 = subarray(index2);
            index2.fx = f.x, index2.fy = f.y, index2.fi = f.i;
          }
          const node = mark.render(index2, scales, values2, subdimensions, context);
          if (node == null) continue;
          (g ??= select(svg).append("g")).append(() => node).datum(f);
          for (const name of ["aria-label", "aria-description", "aria-hidden", "transform"]) {
            if (node.hasAttribute(name)) {
              g.attr(name, node.getAttribute(name));
              node.removeAttribute(name);
            }
          }
        }
        g?.selectChildren().each(facetTranslate);
      }
    }
    const legends = createLegends(scaleDescriptors, context, options);
    const { figure: figured = title != null || subtitle != null || caption != null || legends.length > 0 } = options;
    if (figured) {
      figure2 = document2.createElement("figure");
      figure2.className = `${className}-figure`;
      figure2.style.maxWidth = "initial";
      if (title != null) figure2.append(createTitleElement(document2, title, "h2"));
      if (subtitle != null) figure2.append(createTitleElement(document2, subtitle, "h3"));
      figure2.append(...legends, svg);
      if (caption != null) figure2.append(createFigcaption(document2, caption));
      if ("value" in svg) figure2.value = svg.value, delete svg.value;
    }
    figure2.scale = exposeScales(scales.scales, context);
    figure2.legend = exposeLegends(scaleDescriptors, context, options);
    const w = consumeWarnings();
    if (w > 0) {
      select(svg).append("text").attr("x", width).attr("y", 20).attr("dy", "-1em").attr("text-anchor", "end").attr("font-family", "initial").text("\u26A0\uFE0F").append("title").text(`${w.toLocaleString("en-US")} warning${w === 1 ? "" : "s"}. Please check the console.`);
    }
    return figure2;
  }
  function createTitleElement(document2, contents, tag) {
    if (contents.ownerDocument) return contents;
    const e = document2.createElement(tag);
    e.append(contents);
    return e;
  }
  function createFigcaption(document2, caption) {
    const e = document2.createElement("figcaption");
    e.append(caption);
    return e;
  }
  function flatMarks(marks2) {
    return marks2.flat(Infinity).filter((mark) => mark != null).map(markify);
  }
  function markify(mark) {
    return typeof mark.render === "function" ? mark : new Render(mark);
  }
  var Render = class extends Mark {
    constructor(render) {
      if (typeof render !== "function") throw new TypeError("invalid mark; missing render function");
      super();
      this.render = render;
    }
    render() {
    }
  };
  function applyScaleTransforms(channels, options) {
    for (const name in channels) applyScaleTransform(channels[name], options);
    return channels;
  }
  function applyScaleTransform(channel, options) {
    const { scale, transform: t = true } = channel;
    if (scale == null || !t) return;
    const {
      type,
      percent: percent2,
      interval,
      transform: transform2 = percent2 ? (x2) => x2 == null ? NaN : x2 * 100 : maybeIntervalTransform(interval, type)
    } = options[scale] ?? {};
    if (transform2 == null) return;
    channel.value = map$1(channel.value, transform2);
    channel.transform = false;
  }
  function inferChannelScales(channels) {
    for (const name in channels) {
      inferChannelScale(name, channels[name]);
    }
  }
  function addScaleChannels(channelsByScale, stateByMark, options, filter2 = yes) {
    for (const { channels } of stateByMark.values()) {
      for (const name in channels) {
        const channel = channels[name];
        const { scale } = channel;
        if (scale != null && filter2(scale)) {
          if (scale === "projection") {
            if (!hasProjection(options)) {
              const gx = options.x?.domain === void 0;
              const gy = options.y?.domain === void 0;
              if (gx || gy) {
                const [x2, y2] = getGeometryChannels(channel);
                if (gx) addScaleChannel(channelsByScale, "x", x2);
                if (gy) addScaleChannel(channelsByScale, "y", y2);
              }
            }
          } else {
            addScaleChannel(channelsByScale, scale, channel);
          }
        }
      }
    }
    return channelsByScale;
  }
  function addScaleChannel(channelsByScale, scale, channel) {
    const scaleChannels = channelsByScale.get(scale);
    if (scaleChannels !== void 0) scaleChannels.push(channel);
    else channelsByScale.set(scale, [channel]);
  }
  function maybeTopFacet(facet, options) {
    if (facet == null) return;
    const { x: x2, y: y2 } = facet;
    if (x2 == null && y2 == null) return;
    const data2 = dataify(facet.data);
    if (data2 == null) throw new Error("missing facet data");
    const channels = {};
    if (x2 != null) channels.fx = createChannel(data2, { value: x2, scale: "fx" });
    if (y2 != null) channels.fy = createChannel(data2, { value: y2, scale: "fy" });
    applyScaleTransforms(channels, options);
    const groups = facetGroups(data2, channels);
    return { channels, groups, data: facet.data };
  }
  function maybeMarkFacet(mark, topFacetState, options) {
    if (mark.facet === null || mark.facet === "super") return;
    const { fx, fy } = mark;
    if (fx != null || fy != null) {
      const data3 = dataify(mark.data ?? fx ?? fy);
      if (data3 === void 0) throw new Error(`missing facet data in ${mark.ariaLabel}`);
      if (data3 === null) return;
      const channels2 = {};
      if (fx != null) channels2.fx = createChannel(data3, { value: fx, scale: "fx" });
      if (fy != null) channels2.fy = createChannel(data3, { value: fy, scale: "fy" });
      applyScaleTransforms(channels2, options);
      return { channels: channels2, groups: facetGroups(data3, channels2) };
    }
    if (topFacetState === void 0) return;
    const { channels, groups, data: data2 } = topFacetState;
    if (mark.facet !== "auto" || mark.data === data2) return { channels, groups };
    if (data2.length > 0 && (groups.size > 1 || groups.size === 1 && channels.fx && channels.fy && [...groups][0][1].size > 1) && lengthof(dataify(mark.data)) === lengthof(data2)) {
      warn(
        `Warning: the ${mark.ariaLabel} mark appears to use faceted data, but isn\u2019t faceted. The mark data has the same length as the facet data and the mark facet option is "auto", but the mark data and facet data are distinct. If this mark should be faceted, set the mark facet option to true; otherwise, suppress this warning by setting the mark facet option to false.`
      );
    }
  }
  function derive(mark, options = {}) {
    return initializer({ ...options, x: null, y: null }, (data2, facets, channels, scales, dimensions, context) => {
      return context.getMarkState(mark);
    });
  }
  function inferTips(marks2) {
    const tips = [];
    for (const mark of marks2) {
      let tipOptions = mark.tip;
      if (tipOptions) {
        if (tipOptions === true) tipOptions = {};
        else if (typeof tipOptions === "string") tipOptions = { pointer: tipOptions };
        let { pointer: p, preferredAnchor: a2 } = tipOptions;
        p = /^x$/i.test(p) ? pointerX : /^y$/i.test(p) ? pointerY : pointer2;
        tipOptions = p(derive(mark, tipOptions));
        tipOptions.title = null;
        if (a2 === void 0) tipOptions.preferredAnchor = p === pointerY ? "left" : "bottom";
        const t = tip(mark.data, tipOptions);
        t.facet = mark.facet;
        t.facetAnchor = mark.facetAnchor;
        tips.push(t);
      }
    }
    return tips;
  }
  function inferAxes(marks2, channelsByScale, options) {
    let {
      projection: projection3,
      x: x2 = {},
      y: y2 = {},
      fx = {},
      fy = {},
      axis: axis2,
      grid,
      facet = {},
      facet: { axis: facetAxis = axis2, grid: facetGrid } = facet,
      x: { axis: xAxis = axis2, grid: xGrid = xAxis === null ? null : grid } = x2,
      y: { axis: yAxis = axis2, grid: yGrid = yAxis === null ? null : grid } = y2,
      fx: { axis: fxAxis = facetAxis, grid: fxGrid = fxAxis === null ? null : facetGrid } = fx,
      fy: { axis: fyAxis = facetAxis, grid: fyGrid = fyAxis === null ? null : facetGrid } = fy
    } = options;
    if (projection3 || !isScaleOptions(x2) && !hasPositionChannel("x", marks2)) xAxis = xGrid = null;
    if (projection3 || !isScaleOptions(y2) && !hasPositionChannel("y", marks2)) yAxis = yGrid = null;
    if (!channelsByScale.has("fx")) fxAxis = fxGrid = null;
    if (!channelsByScale.has("fy")) fyAxis = fyGrid = null;
    if (xAxis === void 0) xAxis = !hasAxis(marks2, "x");
    if (yAxis === void 0) yAxis = !hasAxis(marks2, "y");
    if (fxAxis === void 0) fxAxis = !hasAxis(marks2, "fx");
    if (fyAxis === void 0) fyAxis = !hasAxis(marks2, "fy");
    if (xAxis === true) xAxis = "bottom";
    if (yAxis === true) yAxis = "left";
    if (fxAxis === true) fxAxis = xAxis === "top" || xAxis === null ? "bottom" : "top";
    if (fyAxis === true) fyAxis = yAxis === "right" || yAxis === null ? "left" : "right";
    const axes = [];
    maybeGrid(axes, fyGrid, gridFy, fy);
    maybeAxis(axes, fyAxis, axisFy, "right", "left", facet, fy);
    maybeGrid(axes, fxGrid, gridFx, fx);
    maybeAxis(axes, fxAxis, axisFx, "top", "bottom", facet, fx);
    maybeGrid(axes, yGrid, gridY, y2);
    maybeAxis(axes, yAxis, axisY, "left", "right", options, y2);
    maybeGrid(axes, xGrid, gridX, x2);
    maybeAxis(axes, xAxis, axisX, "bottom", "top", options, x2);
    return axes;
  }
  function maybeAxis(axes, axis2, axisType, primary, secondary, defaults, options) {
    if (!axis2) return;
    const both = isBoth(axis2);
    options = axisOptions(both ? primary : axis2, defaults, options);
    const { line: line3 } = options;
    if ((axisType === axisY || axisType === axisX) && line3 && !isNone(line3)) axes.push(frame(lineOptions(options)));
    axes.push(axisType(options));
    if (both) axes.push(axisType({ ...options, anchor: secondary, label: null }));
  }
  function maybeGrid(axes, grid, gridType, options) {
    if (!grid || isNone(grid)) return;
    axes.push(gridType(gridOptions(grid, options)));
  }
  function isBoth(value2) {
    return /^\s*both\s*$/i.test(value2);
  }
  function axisOptions(anchor, defaults, {
    line: line3 = defaults.line,
    ticks: ticks2,
    tickSize,
    tickSpacing,
    tickPadding,
    tickFormat: tickFormat2,
    tickRotate,
    fontVariant,
    ariaLabel,
    ariaDescription,
    label = defaults.label,
    labelAnchor,
    labelArrow = defaults.labelArrow,
    labelOffset
  }) {
    return {
      anchor,
      line: line3,
      ticks: ticks2,
      tickSize,
      tickSpacing,
      tickPadding,
      tickFormat: tickFormat2,
      tickRotate,
      fontVariant,
      ariaLabel,
      ariaDescription,
      label,
      labelAnchor,
      labelArrow,
      labelOffset
    };
  }
  function lineOptions(options) {
    const { anchor, line: line3 } = options;
    return { anchor, facetAnchor: anchor + "-empty", stroke: line3 === true ? void 0 : line3 };
  }
  function gridOptions(grid, {
    stroke = isColor(grid) ? grid : void 0,
    ticks: ticks2 = isGridTicks(grid) ? grid : void 0,
    tickSpacing,
    ariaLabel,
    ariaDescription
  }) {
    return {
      stroke,
      ticks: ticks2,
      tickSpacing,
      ariaLabel,
      ariaDescription
    };
  }
  function isGridTicks(grid) {
    switch (typeof grid) {
      case "number":
        return true;
      case "string":
        return !isColor(grid);
    }
    return isIterable(grid) || typeof grid?.range === "function";
  }
  function hasAxis(marks2, k2) {
    const prefix = `${k2}-axis `;
    return marks2.some((m) => m.ariaLabel?.startsWith(prefix));
  }
  function hasPositionChannel(k2, marks2) {
    for (const mark of marks2) {
      for (const key in mark.channels) {
        const { scale } = mark.channels[key];
        if (scale === k2 || scale === "projection") {
          return true;
        }
      }
    }
    return false;
  }
  function inheritScaleLabels(newScales, scales) {
    for (const key in newScales) {
      const newScale = newScales[key];
      const scale = scales[key];
      if (newScale.label === void 0 && scale) {
        newScale.label = scale.label;
      }
    }
    return newScales;
  }
  function actualDimensions({ fx, fy }, dimensions) {
    const { marginTop, marginRight, marginBottom, marginLeft, width, height } = outerDimensions(dimensions);
    const fxr = fx && outerRange(fx);
    const fyr = fy && outerRange(fy);
    return {
      marginTop: fy ? fyr[0] : marginTop,
      marginRight: fx ? width - fxr[1] : marginRight,
      marginBottom: fy ? height - fyr[1] : marginBottom,
      marginLeft: fx ? fxr[0] : marginLeft,
      // Some marks, namely the x- and y-axis labels, want to know what the
      // desired (rather than actual) margins are for positioning.
      inset: {
        marginTop: dimensions.marginTop,
        marginRight: dimensions.marginRight,
        marginBottom: dimensions.marginBottom,
        marginLeft: dimensions.marginLeft
      },
      width,
      height
    };
  }
  function outerRange(scale) {
    const domain = scale.domain();
    if (domain.length === 0) return [0, scale.bandwidth()];
    let x12 = scale(domain[0]);
    let x2 = scale(domain[domain.length - 1]);
    if (x2 < x12) [x12, x2] = [x2, x12];
    return [x12, x2 + scale.bandwidth()];
  }
  var curves = /* @__PURE__ */ new Map([
    ["basis", basis2],
    ["basis-closed", basisClosed2],
    ["basis-open", basisOpen],
    ["bundle", bundle],
    ["bump-x", bumpX],
    ["bump-y", bumpY],
    ["cardinal", cardinal],
    ["cardinal-closed", cardinalClosed],
    ["cardinal-open", cardinalOpen],
    ["catmull-rom", catmullRom],
    ["catmull-rom-closed", catmullRomClosed],
    ["catmull-rom-open", catmullRomOpen],
    ["linear", curveLinear],
    ["linear-closed", linearClosed],
    ["monotone-x", monotoneX],
    ["monotone-y", monotoneY],
    ["natural", natural],
    ["step", step],
    ["step-after", stepAfter],
    ["step-before", stepBefore]
  ]);
  function maybeCurve(curve = curveLinear, tension) {
    if (typeof curve === "function") return curve;
    const c3 = curves.get(`${curve}`.toLowerCase());
    if (!c3) throw new Error(`unknown curve: ${curve}`);
    if (tension !== void 0) {
      if ("beta" in c3) {
        return c3.beta(tension);
      } else if ("tension" in c3) {
        return c3.tension(tension);
      } else if ("alpha" in c3) {
        return c3.alpha(tension);
      }
    }
    return c3;
  }
  function maybeCurveAuto(curve = curveAuto, tension) {
    return typeof curve !== "function" && `${curve}`.toLowerCase() === "auto" ? curveAuto : maybeCurve(curve, tension);
  }
  function curveAuto(context) {
    return curveLinear(context);
  }
  function binX(outputs = { y: "count" }, options = {}) {
    [outputs, options] = mergeOptions$1(outputs, options);
    const { x: x2, y: y2 } = options;
    return binn(maybeBinValue(x2, options, identity$13), null, null, y2, outputs, maybeInsetX(options));
  }
  function binY(outputs = { x: "count" }, options = {}) {
    [outputs, options] = mergeOptions$1(outputs, options);
    const { x: x2, y: y2 } = options;
    return binn(null, maybeBinValue(y2, options, identity$13), x2, null, outputs, maybeInsetY(options));
  }
  function bin(outputs = { fill: "count" }, options = {}) {
    [outputs, options] = mergeOptions$1(outputs, options);
    const { x: x2, y: y2 } = maybeBinValueTuple(options);
    return binn(x2, y2, null, null, outputs, maybeInsetX(maybeInsetY(options)));
  }
  function maybeDenseInterval(bin2, k2, options = {}) {
    if (options?.interval == null) return options;
    const { reduce = reduceFirst$1 } = options;
    const outputs = { filter: null };
    if (options[k2] != null) outputs[k2] = reduce;
    if (options[`${k2}1`] != null) outputs[`${k2}1`] = reduce;
    if (options[`${k2}2`] != null) outputs[`${k2}2`] = reduce;
    return bin2(outputs, options);
  }
  function maybeDenseIntervalX({ x: x2 = indexOf, ...options } = {}) {
    return maybeDenseInterval(binX, "y", withTip({ x: x2, ...maybeIdentityY(options) }, "x"));
  }
  function maybeDenseIntervalY({ y: y2 = indexOf, ...options } = {}) {
    return maybeDenseInterval(binY, "x", withTip({ y: y2, ...maybeIdentityX(options) }, "y"));
  }
  function binn(bx, by, gx, gy, {
    data: reduceData = reduceIdentity,
    // TODO avoid materializing when unused?
    filter: filter2 = reduceCount,
    // return only non-empty bins by default
    sort: sort3,
    reverse: reverse2,
    ...outputs
    // output channel definitions
  } = {}, inputs = {}) {
    bx = maybeBin(bx);
    by = maybeBin(by);
    outputs = maybeBinOutputs(outputs, inputs);
    reduceData = maybeBinReduce(reduceData, identity$13);
    sort3 = sort3 == null ? void 0 : maybeBinOutput("sort", sort3, inputs);
    filter2 = filter2 == null ? void 0 : maybeBinEvaluator("filter", filter2, inputs);
    if (gx != null && hasOutput(outputs, "x", "x1", "x2")) gx = null;
    if (gy != null && hasOutput(outputs, "y", "y1", "y2")) gy = null;
    const [BX1, setBX1] = maybeColumn(bx);
    const [BX2, setBX2] = maybeColumn(bx);
    const [BY1, setBY1] = maybeColumn(by);
    const [BY2, setBY2] = maybeColumn(by);
    const [k2, gk] = gx != null ? [gx, "x"] : gy != null ? [gy, "y"] : [];
    const [GK, setGK] = maybeColumn(k2);
    const {
      x: x2,
      y: y2,
      z,
      fill: fill2,
      stroke,
      x1: x12,
      x2: x22,
      // consumed if x is an output
      y1: y12,
      y2: y22,
      // consumed if y is an output
      domain,
      cumulative,
      thresholds,
      interval,
      ...options
    } = inputs;
    const [GZ, setGZ] = maybeColumn(z);
    const [vfill] = maybeColorChannel(fill2);
    const [vstroke] = maybeColorChannel(stroke);
    const [GF, setGF] = maybeColumn(vfill);
    const [GS, setGS] = maybeColumn(vstroke);
    return {
      ..."z" in inputs && { z: GZ || z },
      ..."fill" in inputs && { fill: GF || fill2 },
      ..."stroke" in inputs && { stroke: GS || stroke },
      ...basic(options, (data2, facets, plotOptions) => {
        const K2 = maybeApplyInterval(valueof(data2, k2), plotOptions?.[gk]);
        const Z = valueof(data2, z);
        const F = valueof(data2, vfill);
        const S = valueof(data2, vstroke);
        const G = maybeSubgroup(outputs, { z: Z, fill: F, stroke: S });
        const groupFacets = [];
        const groupData = [];
        const GK2 = K2 && setGK([]);
        const GZ2 = Z && setGZ([]);
        const GF2 = F && setGF([]);
        const GS2 = S && setGS([]);
        const BX12 = bx && setBX1([]);
        const BX22 = bx && setBX2([]);
        const BY12 = by && setBY1([]);
        const BY22 = by && setBY2([]);
        const bin2 = bing(bx, by, data2);
        let i = 0;
        for (const o of outputs) o.initialize(data2);
        if (sort3) sort3.initialize(data2);
        if (filter2) filter2.initialize(data2);
        for (const facet of facets) {
          const groupFacet = [];
          for (const o of outputs) o.scope("facet", facet);
          if (sort3) sort3.scope("facet", facet);
          if (filter2) filter2.scope("facet", facet);
          for (const [f, I] of maybeGroup(facet, G)) {
            for (const [k3, g] of maybeGroup(I, K2)) {
              for (const [b, extent3] of bin2(g)) {
                if (G) extent3.z = f;
                if (filter2 && !filter2.reduce(b, extent3)) continue;
                groupFacet.push(i++);
                groupData.push(reduceData.reduceIndex(b, data2, extent3));
                if (K2) GK2.push(k3);
                if (Z) GZ2.push(G === Z ? f : Z[(b.length > 0 ? b : g)[0]]);
                if (F) GF2.push(G === F ? f : F[(b.length > 0 ? b : g)[0]]);
                if (S) GS2.push(G === S ? f : S[(b.length > 0 ? b : g)[0]]);
                if (BX12) BX12.push(extent3.x1), BX22.push(extent3.x2);
                if (BY12) BY12.push(extent3.y1), BY22.push(extent3.y2);
                for (const o of outputs) o.reduce(b, extent3);
                if (sort3) sort3.reduce(b, extent3);
              }
            }
          }
          groupFacets.push(groupFacet);
        }
        maybeSort(groupFacets, sort3, reverse2);
        return { data: groupData, facets: groupFacets };
      }),
      ...!hasOutput(outputs, "x") && (BX1 ? { x1: BX1, x2: BX2, x: mid(BX1, BX2) } : { x: x2, x1: x12, x2: x22 }),
      ...!hasOutput(outputs, "y") && (BY1 ? { y1: BY1, y2: BY2, y: mid(BY1, BY2) } : { y: y2, y1: y12, y2: y22 }),
      ...GK && { [gk]: GK },
      ...Object.fromEntries(outputs.map(({ name, output }) => [name, output]))
    };
  }
  function mergeOptions$1({ cumulative, domain, thresholds, interval, ...outputs }, options) {
    return [outputs, { cumulative, domain, thresholds, interval, ...options }];
  }
  function maybeBinValue(value2, { cumulative, domain, thresholds, interval }, defaultValue) {
    value2 = { ...maybeValue(value2) };
    if (value2.domain === void 0) value2.domain = domain;
    if (value2.cumulative === void 0) value2.cumulative = cumulative;
    if (value2.thresholds === void 0) value2.thresholds = thresholds;
    if (value2.interval === void 0) value2.interval = interval;
    if (value2.value === void 0) value2.value = defaultValue;
    value2.thresholds = maybeThresholds(value2.thresholds, value2.interval);
    return value2;
  }
  function maybeBinValueTuple(options) {
    let { x: x2, y: y2 } = options;
    x2 = maybeBinValue(x2, options);
    y2 = maybeBinValue(y2, options);
    [x2.value, y2.value] = maybeTuple(x2.value, y2.value);
    return { x: x2, y: y2 };
  }
  function maybeBin(options) {
    if (options == null) return;
    const { value: value2, cumulative, domain = extent, thresholds } = options;
    const bin2 = (data2) => {
      let V = valueof(data2, value2);
      let T;
      if (isTemporal(V) || isTimeThresholds(thresholds)) {
        V = map$1(V, coerceDate, Float64Array);
        let [min3, max2] = typeof domain === "function" ? domain(V) : domain;
        let t = typeof thresholds === "function" && !isInterval(thresholds) ? thresholds(V, min3, max2) : thresholds;
        if (typeof t === "number") t = utcTickInterval(min3, max2, t);
        if (isInterval(t)) {
          if (domain === extent) {
            min3 = t.floor(min3);
            max2 = t.offset(t.floor(max2));
          }
          t = t.range(min3, t.offset(max2));
        }
        T = t;
      } else {
        V = coerceNumbers(V);
        let [min3, max2] = typeof domain === "function" ? domain(V) : domain;
        let t = typeof thresholds === "function" && !isInterval(thresholds) ? thresholds(V, min3, max2) : thresholds;
        if (typeof t === "number") {
          if (domain === extent) {
            let step2 = tickIncrement(min3, max2, t);
            if (isFinite(step2)) {
              if (step2 > 0) {
                let r0 = Math.round(min3 / step2);
                let r1 = Math.round(max2 / step2);
                if (!(r0 * step2 <= min3)) --r0;
                if (!(r1 * step2 > max2)) ++r1;
                let n = r1 - r0 + 1;
                t = new Float64Array(n);
                for (let i = 0; i < n; ++i) t[i] = (r0 + i) * step2;
              } else if (step2 < 0) {
                step2 = -step2;
                let r0 = Math.round(min3 * step2);
                let r1 = Math.round(max2 * step2);
                if (!(r0 / step2 <= min3)) --r0;
                if (!(r1 / step2 > max2)) ++r1;
                let n = r1 - r0 + 1;
                t = new Float64Array(n);
                for (let i = 0; i < n; ++i) t[i] = (r0 + i) / step2;
              } else {
                t = [min3];
              }
            } else {
              t = [min3];
            }
          } else {
            t = ticks(min3, max2, t);
          }
        } else if (isInterval(t)) {
          if (domain === extent) {
            min3 = t.floor(min3);
            max2 = t.offset(t.floor(max2));
          }
          t = t.range(min3, t.offset(max2));
        }
        T = t;
      }
      const E2 = [];
      if (T.length === 1) E2.push([T[0], T[0]]);
      else for (let i = 1; i < T.length; ++i) E2.push([T[i - 1], T[i]]);
      E2.bin = (cumulative < 0 ? bin1cn : cumulative > 0 ? bin1cp : bin1)(E2, T, V);
      return E2;
    };
    bin2.label = labelof(value2);
    return bin2;
  }
  function maybeThresholds(thresholds, interval, defaultThresholds = thresholdAuto) {
    if (thresholds === void 0) {
      return interval === void 0 ? defaultThresholds : maybeRangeInterval(interval);
    }
    if (typeof thresholds === "string") {
      switch (thresholds.toLowerCase()) {
        case "freedman-diaconis":
          return thresholdFreedmanDiaconis;
        case "scott":
          return thresholdScott;
        case "sturges":
          return thresholdSturges;
        case "auto":
          return thresholdAuto;
      }
      return utcInterval(thresholds);
    }
    return thresholds;
  }
  function maybeBinOutputs(outputs, inputs) {
    return maybeOutputs(outputs, inputs, maybeBinOutput);
  }
  function maybeBinOutput(name, reduce, inputs) {
    return maybeOutput(name, reduce, inputs, maybeBinEvaluator);
  }
  function maybeBinEvaluator(name, reduce, inputs) {
    return maybeEvaluator(name, reduce, inputs, maybeBinReduce);
  }
  function maybeBinReduce(reduce, value2) {
    return maybeReduce$1(reduce, value2, maybeBinReduceFallback);
  }
  function maybeBinReduceFallback(reduce) {
    switch (`${reduce}`.toLowerCase()) {
      case "x":
        return reduceX;
      case "x1":
        return reduceX1;
      case "x2":
        return reduceX2;
      case "y":
        return reduceY;
      case "y1":
        return reduceY1;
      case "y2":
        return reduceY2;
      case "z":
        return reduceZ;
    }
    throw new Error(`invalid bin reduce: ${reduce}`);
  }
  function thresholdAuto(values2, min3, max2) {
    return Math.min(200, thresholdScott(values2, min3, max2));
  }
  function isTimeThresholds(t) {
    return isTimeInterval(t) || isIterable(t) && isTemporal(t);
  }
  function bing(bx, by, data2) {
    const EX = bx?.(data2);
    const EY = by?.(data2);
    return EX && EY ? function* (I) {
      const X = EX.bin(I);
      for (const [ix, [x12, x2]] of EX.entries()) {
        const Y = EY.bin(X[ix]);
        for (const [iy, [y12, y2]] of EY.entries()) {
          yield [Y[iy], { data: data2, x1: x12, y1: y12, x2, y2 }];
        }
      }
    } : EX ? function* (I) {
      const X = EX.bin(I);
      for (const [i, [x12, x2]] of EX.entries()) {
        yield [X[i], { data: data2, x1: x12, x2 }];
      }
    } : function* (I) {
      const Y = EY.bin(I);
      for (const [i, [y12, y2]] of EY.entries()) {
        yield [Y[i], { data: data2, y1: y12, y2 }];
      }
    };
  }
  function bin1(E2, T, V) {
    T = coerceNumbers(T);
    return (I) => {
      const B2 = E2.map(() => []);
      for (const i of I) B2[bisectRight(T, V[i]) - 1]?.push(i);
      return B2;
    };
  }
  function bin1cp(E2, T, V) {
    const bin2 = bin1(E2, T, V);
    return (I) => {
      const B2 = bin2(I);
      for (let i = 1, n = B2.length; i < n; ++i) {
        const C2 = B2[i - 1];
        const b = B2[i];
        for (const j of C2) b.push(j);
      }
      return B2;
    };
  }
  function bin1cn(E2, T, V) {
    const bin2 = bin1(E2, T, V);
    return (I) => {
      const B2 = bin2(I);
      for (let i = B2.length - 2; i >= 0; --i) {
        const C2 = B2[i + 1];
        const b = B2[i];
        for (const j of C2) b.push(j);
      }
      return B2;
    };
  }
  function mid1(x12, x2) {
    const m = (+x12 + +x2) / 2;
    return x12 instanceof Date ? new Date(m) : m;
  }
  var reduceX = {
    reduceIndex(I, X, { x1: x12, x2 }) {
      return mid1(x12, x2);
    }
  };
  var reduceY = {
    reduceIndex(I, X, { y1: y12, y2 }) {
      return mid1(y12, y2);
    }
  };
  var reduceX1 = {
    reduceIndex(I, X, { x1: x12 }) {
      return x12;
    }
  };
  var reduceX2 = {
    reduceIndex(I, X, { x2 }) {
      return x2;
    }
  };
  var reduceY1 = {
    reduceIndex(I, X, { y1: y12 }) {
      return y12;
    }
  };
  var reduceY2 = {
    reduceIndex(I, X, { y2 }) {
      return y2;
    }
  };
  var areaDefaults = {
    ariaLabel: "area",
    strokeWidth: 1,
    strokeLinecap: "round",
    strokeLinejoin: "round",
    strokeMiterlimit: 1
  };
  var areaLineDefaults = {
    ariaLabel: "area-line",
    fillOpacity: 0.3,
    stroke: "currentColor",
    strokeWidth: 1.5,
    strokeLinecap: "round",
    strokeLinejoin: "round",
    strokeMiterlimit: 1
  };
  var Area = class extends Mark {
    constructor(data2, options = {}, defaults = areaDefaults) {
      const { x1: x12, y1: y12, x2, y2, z, curve, tension } = options;
      super(
        data2,
        {
          x1: { value: x12, scale: "x" },
          y1: { value: y12, scale: "y" },
          x2: { value: x2, scale: "x", optional: true },
          y2: { value: y2, scale: "y", optional: true },
          z: { value: maybeZ(options), optional: true }
        },
        options,
        defaults
      );
      this.z = z;
      this.curve = maybeCurve(curve, tension);
    }
    filter(index2) {
      return index2;
    }
    render(index2, scales, channels, dimensions, context) {
      const { x1: X12, y1: Y12, x2: X22 = X12, y2: Y22 = Y12 } = channels;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, scales, 0, 0).call(
        (g) => g.selectAll().data(groupIndex(index2, [X12, Y12, X22, Y22], this, channels)).enter().append("path").call(applyDirectStyles, this).call(applyGroupedChannelStyles, this, channels).attr(
          "d",
          area().curve(this.curve).defined((i) => i >= 0).x0((i) => X12[i]).y0((i) => Y12[i]).x1((i) => X22[i]).y1((i) => Y22[i])
        )
      ).node();
    }
  };
  var AreaLine = class extends Area {
    constructor(data2, options = {}) {
      super(data2, options, areaLineDefaults);
      markers(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { x1: X12, y1: Y12, x2: X22 = X12, y2: Y22 = Y12 } = channels;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, scales, 0, 0).call(
        (g) => g.selectAll().data(groupIndex(index2, [X12, Y12, X22, Y22], this, channels)).enter().append("g").call(applyDirectStyles, this).call(applyGroupedChannelStyles, this, channels).call(
          (e) => e.append("path").attr("stroke", "none").attr(
            "d",
            area().curve(this.curve).defined((i) => i >= 0).x0((i) => X12[i]).y0((i) => Y12[i]).x1((i) => X22[i]).y1((i) => Y22[i])
          )
        ).call(
          (e) => e.append("path").call(applyGroupedMarkers, this, channels, context).attr("fill", "none").attr("transform", offset ? `translate(${offset},${offset})` : null).attr(
            "d",
            line().curve(this.curve).defined((i) => i >= 0).x((i) => X22[i]).y((i) => Y22[i])
          )
        )
      ).node();
    }
  };
  function areaX(data2, options) {
    const { x: x2, y: y2, line: line3, color: color3, stroke = color3, fill: fill2 = color3, z = x2 === fill2 || x2 === stroke ? null : void 0, ...rest } = maybeDenseIntervalY(options);
    return new (line3 ? AreaLine : Area)(data2, maybeStackX({ ...rest, x: x2, y1: y2, y2: void 0, z, stroke, fill: fill2 }));
  }
  function areaY(data2, options) {
    const { x: x2, y: y2, line: line3, color: color3, stroke = color3, fill: fill2 = color3, z = y2 === fill2 || y2 === stroke ? null : void 0, ...rest } = maybeDenseIntervalX(options);
    return new (line3 ? AreaLine : Area)(data2, maybeStackY({ ...rest, x1: x2, x2: void 0, y: y2, z, stroke, fill: fill2 }));
  }
  var barDefaults = {
    ariaLabel: "bar"
  };
  var AbstractBar = class extends Mark {
    constructor(data2, channels, options = {}, defaults = barDefaults) {
      super(data2, channels, options, defaults);
      rectInsets(this, options);
      rectRadii(this, options);
    }
    render(index2, scales, channels, dimensions, context) {
      const { rx, ry, rx1y1, rx1y2, rx2y1, rx2y2 } = this;
      const x2 = this._x(scales, channels, dimensions);
      const y2 = this._y(scales, channels, dimensions);
      const w = this._width(scales, channels, dimensions);
      const h = this._height(scales, channels, dimensions);
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(this._transform, this, scales).call(
        (g) => g.selectAll().data(index2).enter().call(
          rx1y1 || rx1y2 || rx2y1 || rx2y2 ? (g2) => g2.append("path").call(applyDirectStyles, this).call(applyRoundedRect, x2, y2, add(x2, w), add(y2, h), this).call(applyChannelStyles, this, channels) : (g2) => g2.append("rect").call(applyDirectStyles, this).attr("x", x2).attr("width", w).attr("y", y2).attr("height", h).call(applyAttr, "rx", rx).call(applyAttr, "ry", ry).call(applyChannelStyles, this, channels)
        )
      ).node();
    }
    _x(scales, { x: X }, { marginLeft }) {
      const { insetLeft } = this;
      return X ? (i) => X[i] + insetLeft : marginLeft + insetLeft;
    }
    _y(scales, { y: Y }, { marginTop }) {
      const { insetTop } = this;
      return Y ? (i) => Y[i] + insetTop : marginTop + insetTop;
    }
    _width({ x: x2 }, { x: X }, { marginRight, marginLeft, width }) {
      const { insetLeft, insetRight } = this;
      const bandwidth = X && x2 ? x2.bandwidth() : width - marginRight - marginLeft;
      return Math.max(0, bandwidth - insetLeft - insetRight);
    }
    _height({ y: y2 }, { y: Y }, { marginTop, marginBottom, height }) {
      const { insetTop, insetBottom } = this;
      const bandwidth = Y && y2 ? y2.bandwidth() : height - marginTop - marginBottom;
      return Math.max(0, bandwidth - insetTop - insetBottom);
    }
  };
  function add(a2, b) {
    return typeof a2 === "function" && typeof b === "function" ? (i) => a2(i) + b(i) : typeof a2 === "function" ? (i) => a2(i) + b : typeof b === "function" ? (i) => a2 + b(i) : a2 + b;
  }
  var BarX = class extends AbstractBar {
    constructor(data2, options = {}, defaults) {
      const { x1: x12, x2, y: y2 } = options;
      super(
        data2,
        {
          x1: { value: x12, scale: "x" },
          x2: { value: x2, scale: "x" },
          y: { value: y2, scale: "y", type: "band", optional: true }
        },
        options,
        defaults
      );
    }
    _transform(selection2, mark, { x: x2 }) {
      selection2.call(applyTransform, mark, { x: x2 }, 0, 0);
    }
    _x({ x: x2 }, { x1: X12, x2: X22 }, { marginLeft }) {
      const { insetLeft } = this;
      return isCollapsed(x2) ? marginLeft + insetLeft : (i) => Math.min(X12[i], X22[i]) + insetLeft;
    }
    _width({ x: x2 }, { x1: X12, x2: X22 }, { marginRight, marginLeft, width }) {
      const { insetLeft, insetRight } = this;
      return isCollapsed(x2) ? width - marginRight - marginLeft - insetLeft - insetRight : (i) => Math.max(0, Math.abs(X22[i] - X12[i]) - insetLeft - insetRight);
    }
  };
  var BarY = class extends AbstractBar {
    constructor(data2, options = {}, defaults) {
      const { x: x2, y1: y12, y2 } = options;
      super(
        data2,
        {
          y1: { value: y12, scale: "y" },
          y2: { value: y2, scale: "y" },
          x: { value: x2, scale: "x", type: "band", optional: true }
        },
        options,
        defaults
      );
    }
    _transform(selection2, mark, { y: y2 }) {
      selection2.call(applyTransform, mark, { y: y2 }, 0, 0);
    }
    _y({ y: y2 }, { y1: Y12, y2: Y22 }, { marginTop }) {
      const { insetTop } = this;
      return isCollapsed(y2) ? marginTop + insetTop : (i) => Math.min(Y12[i], Y22[i]) + insetTop;
    }
    _height({ y: y2 }, { y1: Y12, y2: Y22 }, { marginTop, marginBottom, height }) {
      const { insetTop, insetBottom } = this;
      return isCollapsed(y2) ? height - marginTop - marginBottom - insetTop - insetBottom : (i) => Math.max(0, Math.abs(Y22[i] - Y12[i]) - insetTop - insetBottom);
    }
  };
  function barX(data2, options = {}) {
    if (!hasXY(options)) options = { ...options, y: indexOf, x2: identity$13 };
    return new BarX(data2, maybeStackX(maybeIntervalX(maybeIdentityX(options))));
  }
  function barY(data2, options = {}) {
    if (!hasXY(options)) options = { ...options, x: indexOf, y2: identity$13 };
    return new BarY(data2, maybeStackY(maybeIntervalY(maybeIdentityY(options))));
  }
  var defaults$b = {
    ariaLabel: "cell"
  };
  var Cell = class extends AbstractBar {
    constructor(data2, { x: x2, y: y2, ...options } = {}) {
      super(
        data2,
        {
          x: { value: x2, scale: "x", type: "band", optional: true },
          y: { value: y2, scale: "y", type: "band", optional: true }
        },
        options,
        defaults$b
      );
    }
    _transform(selection2, mark) {
      selection2.call(applyTransform, mark, {}, 0, 0);
    }
  };
  function cell(data2, { x: x2, y: y2, ...options } = {}) {
    [x2, y2] = maybeTuple(x2, y2);
    return new Cell(data2, { ...options, x: x2, y: y2 });
  }
  var defaults$a = {
    ariaLabel: "dot",
    fill: "none",
    stroke: "currentColor",
    strokeWidth: 1.5
  };
  function withDefaultSort(options) {
    return options.sort === void 0 && options.reverse === void 0 ? sort2({ channel: "-r" }, options) : options;
  }
  var Dot = class extends Mark {
    constructor(data2, options = {}) {
      const { x: x2, y: y2, r, rotate, symbol: symbol2 = circle, frameAnchor } = options;
      const [vrotate, crotate] = maybeNumberChannel(rotate, 0);
      const [vsymbol, csymbol] = maybeSymbolChannel(symbol2);
      const [vr, cr] = maybeNumberChannel(r, vsymbol == null ? 3 : 4.5);
      super(
        data2,
        {
          x: { value: x2, scale: "x", optional: true },
          y: { value: y2, scale: "y", optional: true },
          r: { value: vr, scale: "r", filter: positive, optional: true },
          rotate: { value: vrotate, optional: true },
          symbol: { value: vsymbol, scale: "auto", optional: true }
        },
        withDefaultSort(options),
        defaults$a
      );
      this.r = cr;
      this.rotate = crotate;
      this.symbol = csymbol;
      this.frameAnchor = maybeFrameAnchor(frameAnchor);
      const { channels } = this;
      const { symbol: symbolChannel } = channels;
      if (symbolChannel) {
        const { fill: fillChannel, stroke: strokeChannel } = channels;
        symbolChannel.hint = {
          fill: fillChannel ? fillChannel.value === symbolChannel.value ? "color" : "currentColor" : this.fill ?? "currentColor",
          stroke: strokeChannel ? strokeChannel.value === symbolChannel.value ? "color" : "currentColor" : this.stroke ?? "none"
        };
      }
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: x2, y: y2 } = scales;
      const { x: X, y: Y, r: R, rotate: A5, symbol: S } = channels;
      const { r, rotate, symbol: symbol2 } = this;
      const [cx, cy] = applyFrameAnchor(this, dimensions);
      const circle2 = symbol2 === circle;
      const size = R ? void 0 : r * r * Math.PI;
      if (negative(r)) index2 = [];
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, { x: X && x2, y: Y && y2 }).call(
        (g) => g.selectAll().data(index2).enter().append(circle2 ? "circle" : "path").call(applyDirectStyles, this).call(
          circle2 ? (selection2) => {
            selection2.attr("cx", X ? (i) => X[i] : cx).attr("cy", Y ? (i) => Y[i] : cy).attr("r", R ? (i) => R[i] : r);
          } : (selection2) => {
            selection2.attr(
              "transform",
              template`translate(${X ? (i) => X[i] : cx},${Y ? (i) => Y[i] : cy})${A5 ? (i) => ` rotate(${A5[i]})` : rotate ? ` rotate(${rotate})` : ``}`
            ).attr(
              "d",
              R && S ? (i) => {
                const p = pathRound();
                S[i].draw(p, R[i] * R[i] * Math.PI);
                return p;
              } : R ? (i) => {
                const p = pathRound();
                symbol2.draw(p, R[i] * R[i] * Math.PI);
                return p;
              } : S ? (i) => {
                const p = pathRound();
                S[i].draw(p, size);
                return p;
              } : (() => {
                const p = pathRound();
                symbol2.draw(p, size);
                return p;
              })()
            );
          }
        ).call(applyChannelStyles, this, channels)
      ).node();
    }
  };
  function dot(data2, { x: x2, y: y2, ...options } = {}) {
    if (options.frameAnchor === void 0) [x2, y2] = maybeTuple(x2, y2);
    return new Dot(data2, { ...options, x: x2, y: y2 });
  }
  var defaults$9 = {
    ariaLabel: "line",
    fill: "none",
    stroke: "currentColor",
    strokeWidth: 1.5,
    strokeLinecap: "round",
    strokeLinejoin: "round",
    strokeMiterlimit: 1
  };
  var Line = class extends Mark {
    constructor(data2, options = {}) {
      const { x: x2, y: y2, z, curve, tension } = options;
      super(
        data2,
        {
          x: { value: x2, scale: "x" },
          y: { value: y2, scale: "y" },
          z: { value: maybeZ(options), optional: true }
        },
        options,
        defaults$9
      );
      this.z = z;
      this.curve = maybeCurveAuto(curve, tension);
      markers(this, options);
    }
    filter(index2) {
      return index2;
    }
    project(channels, values2, context) {
      if (this.curve !== curveAuto) {
        super.project(channels, values2, context);
      }
    }
    render(index2, scales, channels, dimensions, context) {
      const { x: X, y: Y } = channels;
      const { curve } = this;
      return create("svg:g", context).call(applyIndirectStyles, this, dimensions, context).call(applyTransform, this, scales).call(
        (g) => g.selectAll().data(groupIndex(index2, [X, Y], this, channels)).enter().append("path").call(applyDirectStyles, this).call(applyGroupedChannelStyles, this, channels).call(applyGroupedMarkers, this, channels, context).attr(
          "d",
          curve === curveAuto && context.projection ? sphereLine(context.path(), X, Y) : line().curve(curve).defined((i) => i >= 0).x((i) => X[i]).y((i) => Y[i])
        )
      ).node();
    }
  };
  function sphereLine(path2, X, Y) {
    X = coerceNumbers(X);
    Y = coerceNumbers(Y);
    return (I) => {
      let line3 = [];
      const lines = [line3];
      for (const i of I) {
        if (i === -1) {
          line3 = [];
          lines.push(line3);
        } else {
          line3.push([X[i], Y[i]]);
        }
      }
      return path2({ type: "MultiLineString", coordinates: lines });
    };
  }
  function line2(data2, { x: x2, y: y2, ...options } = {}) {
    [x2, y2] = maybeTuple(x2, y2);
    return new Line(data2, { ...options, x: x2, y: y2 });
  }
  function lineX(data2, options) {
    const { x: x2, y: y2, stroke, z = stroke === x2 ? null : void 0, ...rest } = maybeDenseIntervalY(options);
    return new Line(data2, { ...rest, x: x2, y: y2, z, stroke });
  }
  function lineY(data2, options) {
    const { x: x2, y: y2, stroke, z = stroke === y2 ? null : void 0, ...rest } = maybeDenseIntervalX(options);
    return new Line(data2, { ...rest, x: x2, y: y2, z, stroke });
  }
  var impls = {
    dot,
    line: line2,
    lineX,
    lineY,
    areaX,
    areaY,
    ruleX,
    ruleY,
    barX,
    barY,
    rect,
    rectX,
    rectY,
    cell,
    bin,
    binX,
    binY,
    group: group2,
    groupX,
    groupY
  };
  var implNames = Object.fromEntries(Object.entries(impls).map(([name, impl]) => [impl, name]));
  var transparent = new Uint8ClampedArray(4);
  var searchBounds;
  var hasRequiredSearchBounds;
  function requireSearchBounds() {
    if (hasRequiredSearchBounds) return searchBounds;
    hasRequiredSearchBounds = 1;
    function ge(a2, y2, c3, l, h) {
      var i = h + 1;
      while (l <= h) {
        var m = l + h >>> 1, x2 = a2[m];
        var p = c3 !== void 0 ? c3(x2, y2) : x2 - y2;
        if (p >= 0) {
          i = m;
          h = m - 1;
        } else {
          l = m + 1;
        }
      }
      return i;
    }
    function gt(a2, y2, c3, l, h) {
      var i = h + 1;
      while (l <= h) {
        var m = l + h >>> 1, x2 = a2[m];
        var p = c3 !== void 0 ? c3(x2, y2) : x2 - y2;
        if (p > 0) {
          i = m;
          h = m - 1;
        } else {
          l = m + 1;
        }
      }
      return i;
    }
    function lt(a2, y2, c3, l, h) {
      var i = l - 1;
      while (l <= h) {
        var m = l + h >>> 1, x2 = a2[m];
        var p = c3 !== void 0 ? c3(x2, y2) : x2 - y2;
        if (p < 0) {
          i = m;
          l = m + 1;
        } else {
          h = m - 1;
        }
      }
      return i;
    }
    function le(a2, y2, c3, l, h) {
      var i = l - 1;
      while (l <= h) {
        var m = l + h >>> 1, x2 = a2[m];
        var p = c3 !== void 0 ? c3(x2, y2) : x2 - y2;
        if (p <= 0) {
          i = m;
          l = m + 1;
        } else {
          h = m - 1;
        }
      }
      return i;
    }
    function eq(a2, y2, c3, l, h) {
      while (l <= h) {
        var m = l + h >>> 1, x2 = a2[m];
        var p = c3 !== void 0 ? c3(x2, y2) : x2 - y2;
        if (p === 0) {
          return m;
        }
        if (p <= 0) {
          l = m + 1;
        } else {
          h = m - 1;
        }
      }
      return -1;
    }
    function norm(a2, y2, c3, l, h, f) {
      if (typeof c3 === "function") {
        return f(a2, y2, c3, l === void 0 ? 0 : l | 0, h === void 0 ? a2.length - 1 : h | 0);
      }
      return f(a2, y2, void 0, c3 === void 0 ? 0 : c3 | 0, l === void 0 ? a2.length - 1 : l | 0);
    }
    searchBounds = {
      ge: function(a2, y2, c3, l, h) {
        return norm(a2, y2, c3, l, h, ge);
      },
      gt: function(a2, y2, c3, l, h) {
        return norm(a2, y2, c3, l, h, gt);
      },
      lt: function(a2, y2, c3, l, h) {
        return norm(a2, y2, c3, l, h, lt);
      },
      le: function(a2, y2, c3, l, h) {
        return norm(a2, y2, c3, l, h, le);
      },
      eq: function(a2, y2, c3, l, h) {
        return norm(a2, y2, c3, l, h, eq);
      }
    };
    return searchBounds;
  }
  var intervalTree;
  var hasRequiredIntervalTree;
  function requireIntervalTree() {
    if (hasRequiredIntervalTree) return intervalTree;
    hasRequiredIntervalTree = 1;
    var bounds = requireSearchBounds();
    var NOT_FOUND = 0;
    var SUCCESS = 1;
    var EMPTY2 = 2;
    intervalTree = createWrapper;
    function IntervalTreeNode(mid2, left2, right2, leftPoints, rightPoints) {
      this.mid = mid2;
      this.left = left2;
      this.right = right2;
      this.leftPoints = leftPoints;
      this.rightPoints = rightPoints;
      this.count = (left2 ? left2.count : 0) + (right2 ? right2.count : 0) + leftPoints.length;
    }
    var proto = IntervalTreeNode.prototype;
    function copy3(a2, b) {
      a2.mid = b.mid;
      a2.left = b.left;
      a2.right = b.right;
      a2.leftPoints = b.leftPoints;
      a2.rightPoints = b.rightPoints;
      a2.count = b.count;
    }
    function rebuild(node, intervals) {
      var ntree = createIntervalTree(intervals);
      node.mid = ntree.mid;
      node.left = ntree.left;
      node.right = ntree.right;
      node.leftPoints = ntree.leftPoints;
      node.rightPoints = ntree.rightPoints;
      node.count = ntree.count;
    }
    function rebuildWithInterval(node, interval) {
      var intervals = node.intervals([]);
      intervals.push(interval);
      rebuild(node, intervals);
    }
    function rebuildWithoutInterval(node, interval) {
      var intervals = node.intervals([]);
      var idx = intervals.indexOf(interval);
      if (idx < 0) {
        return NOT_FOUND;
      }
      intervals.splice(idx, 1);
      rebuild(node, intervals);
      return SUCCESS;
    }
    proto.intervals = function(result) {
      result.push.apply(result, this.leftPoints);
      if (this.left) {
        this.left.intervals(result);
      }
      if (this.right) {
        this.right.intervals(result);
      }
      return result;
    };
    proto.insert = function(interval) {
      var weight = this.count - this.leftPoints.length;
      this.count += 1;
      if (interval[1] < this.mid) {
        if (this.left) {
          if (4 * (this.left.count + 1) > 3 * (weight + 1)) {
            rebuildWithInterval(this, interval);
          } else {
            this.left.insert(interval);
          }
        } else {
          this.left = createIntervalTree([interval]);
        }
      } else if (interval[0] > this.mid) {
        if (this.right) {
          if (4 * (this.right.count + 1) > 3 * (weight + 1)) {
            rebuildWithInterval(this, interval);
          } else {
            this.right.insert(interval);
          }
        } else {
          this.right = createIntervalTree([interval]);
        }
      } else {
        var l = bounds.ge(this.leftPoints, interval, compareBegin);
        var r = bounds.ge(this.rightPoints, interval, compareEnd);
        this.leftPoints.splice(l, 0, interval);
        this.rightPoints.splice(r, 0, interval);
      }
    };
    proto.remove = function(interval) {
      var weight = this.count - this.leftPoints;
      if (interval[1] < this.mid) {
        if (!this.left) {
          return NOT_FOUND;
        }
        var rw = this.right ? this.right.count : 0;
        if (4 * rw > 3 * (weight - 1)) {
          return rebuildWithoutInterval(this, interval);
        }
        var r = this.left.remove(interval);
        if (r === EMPTY2) {
          this.left = null;
          this.count -= 1;
          return SUCCESS;
        } else if (r === SUCCESS) {
          this.count -= 1;
        }
        return r;
      } else if (interval[0] > this.mid) {
        if (!this.right) {
          return NOT_FOUND;
        }
        var lw = this.left ? this.left.count : 0;
        if (4 * lw > 3 * (weight - 1)) {
          return rebuildWithoutInterval(this, interval);
        }
        var r = this.right.remove(interval);
        if (r === EMPTY2) {
          this.right = null;
          this.count -= 1;
          return SUCCESS;
        } else if (r === SUCCESS) {
          this.count -= 1;
        }
        return r;
      } else {
        if (this.count === 1) {
          if (this.leftPoints[0] === interval) {
            return EMPTY2;
          } else {
            return NOT_FOUND;
          }
        }
        if (this.leftPoints.length === 1 && this.leftPoints[0] === interval) {
          if (this.left && this.right) {
            var p = this;
            var n = this.left;
            while (n.right) {
              p = n;
              n = n.right;
            }
            if (p === this) {
              n.right = this.right;
            } else {
              var l = this.left;
              var r = this.right;
              p.count -= n.count;
              p.right = n.left;
              n.left = l;
              n.right = r;
            }
            copy3(this, n);
            this.count = (this.left ? this.left.count : 0) + (this.right ? this.right.count : 0) + this.leftPoints.length;
          } else if (this.left) {
            copy3(this, this.left);
          } else {
            copy3(this, this.right);
          }
          return SUCCESS;
        }
        for (var l = bounds.ge(this.leftPoints, interval, compareBegin); l < this.leftPoints.length; ++l) {
          if (this.leftPoints[l][0] !== interval[0]) {
            break;
          }
          if (this.leftPoints[l] === interval) {
            this.count -= 1;
            this.leftPoints.splice(l, 1);
            for (var r = bounds.ge(this.rightPoints, interval, compareEnd); r < this.rightPoints.length; ++r) {
              if (this.rightPoints[r][1] !== interval[1]) {
                break;
              } else if (this.rightPoints[r] === interval) {
                this.rightPoints.splice(r, 1);
                return SUCCESS;
              }
            }
          }
        }
        return NOT_FOUND;
      }
    };
    function reportLeftRange(arr, hi, cb) {
      for (var i = 0; i < arr.length && arr[i][0] <= hi; ++i) {
        var r = cb(arr[i]);
        if (r) {
          return r;
        }
      }
    }
    function reportRightRange(arr, lo, cb) {
      for (var i = arr.length - 1; i >= 0 && arr[i][1] >= lo; --i) {
        var r = cb(arr[i]);
        if (r) {
          return r;
        }
      }
    }
    function reportRange(arr, cb) {
      for (var i = 0; i < arr.length; ++i) {
        var r = cb(arr[i]);
        if (r) {
          return r;
        }
      }
    }
    proto.queryPoint = function(x2, cb) {
      if (x2 < this.mid) {
        if (this.left) {
          var r = this.left.queryPoint(x2, cb);
          if (r) {
            return r;
          }
        }
        return reportLeftRange(this.leftPoints, x2, cb);
      } else if (x2 > this.mid) {
        if (this.right) {
          var r = this.right.queryPoint(x2, cb);
          if (r) {
            return r;
          }
        }
        return reportRightRange(this.rightPoints, x2, cb);
      } else {
        return reportRange(this.leftPoints, cb);
      }
    };
    proto.queryInterval = function(lo, hi, cb) {
      if (lo < this.mid && this.left) {
        var r = this.left.queryInterval(lo, hi, cb);
        if (r) {
          return r;
        }
      }
      if (hi > this.mid && this.right) {
        var r = this.right.queryInterval(lo, hi, cb);
        if (r) {
          return r;
        }
      }
      if (hi < this.mid) {
        return reportLeftRange(this.leftPoints, hi, cb);
      } else if (lo > this.mid) {
        return reportRightRange(this.rightPoints, lo, cb);
      } else {
        return reportRange(this.leftPoints, cb);
      }
    };
    function compareNumbers(a2, b) {
      return a2 - b;
    }
    function compareBegin(a2, b) {
      var d = a2[0] - b[0];
      if (d) {
        return d;
      }
      return a2[1] - b[1];
    }
    function compareEnd(a2, b) {
      var d = a2[1] - b[1];
      if (d) {
        return d;
      }
      return a2[0] - b[0];
    }
    function createIntervalTree(intervals) {
      if (intervals.length === 0) {
        return null;
      }
      var pts = [];
      for (var i = 0; i < intervals.length; ++i) {
        pts.push(intervals[i][0], intervals[i][1]);
      }
      pts.sort(compareNumbers);
      var mid2 = pts[pts.length >> 1];
      var leftIntervals = [];
      var rightIntervals = [];
      var centerIntervals = [];
      for (var i = 0; i < intervals.length; ++i) {
        var s2 = intervals[i];
        if (s2[1] < mid2) {
          leftIntervals.push(s2);
        } else if (mid2 < s2[0]) {
          rightIntervals.push(s2);
        } else {
          centerIntervals.push(s2);
        }
      }
      var leftPoints = centerIntervals;
      var rightPoints = centerIntervals.slice();
      leftPoints.sort(compareBegin);
      rightPoints.sort(compareEnd);
      return new IntervalTreeNode(
        mid2,
        createIntervalTree(leftIntervals),
        createIntervalTree(rightIntervals),
        leftPoints,
        rightPoints
      );
    }
    function IntervalTree(root2) {
      this.root = root2;
    }
    var tproto = IntervalTree.prototype;
    tproto.insert = function(interval) {
      if (this.root) {
        this.root.insert(interval);
      } else {
        this.root = new IntervalTreeNode(interval[0], null, null, [interval], [interval]);
      }
    };
    tproto.remove = function(interval) {
      if (this.root) {
        var r = this.root.remove(interval);
        if (r === EMPTY2) {
          this.root = null;
        }
        return r !== NOT_FOUND;
      }
      return false;
    };
    tproto.queryPoint = function(p, cb) {
      if (this.root) {
        return this.root.queryPoint(p, cb);
      }
    };
    tproto.queryInterval = function(lo, hi, cb) {
      if (lo <= hi && this.root) {
        return this.root.queryInterval(lo, hi, cb);
      }
    };
    Object.defineProperty(tproto, "count", {
      get: function() {
        if (this.root) {
          return this.root.count;
        }
        return 0;
      }
    });
    Object.defineProperty(tproto, "intervals", {
      get: function() {
        if (this.root) {
          return this.root.intervals([]);
        }
        return [];
      }
    });
    function createWrapper(intervals) {
      if (!intervals || intervals.length === 0) {
        return new IntervalTree(null);
      }
      return new IntervalTree(createIntervalTree(intervals));
    }
    return intervalTree;
  }
  var intervalTreeExports = requireIntervalTree();
  function normalizeBasis(basis3) {
    return {
      mapIndex(I, S, T) {
        const b = +basis3(I, S);
        for (const i of I) {
          T[i] = S[i] === null ? NaN : S[i] / b;
        }
      }
    };
  }
  function normalizeAccessor(f) {
    return normalizeBasis((I, S) => f(I, (i) => S[i]));
  }
  var normalizeFirst = normalizeBasis((I, S) => {
    for (let i = 0; i < I.length; ++i) {
      const s2 = S[I[i]];
      if (defined(s2)) return s2;
    }
  });
  var normalizeLast = normalizeBasis((I, S) => {
    for (let i = I.length - 1; i >= 0; --i) {
      const s2 = S[I[i]];
      if (defined(s2)) return s2;
    }
  });
  var normalizeMax = normalizeAccessor(max);
  var normalizeMean = normalizeAccessor(mean);
  var normalizeMedian = normalizeAccessor(median);
  var normalizeMin = normalizeAccessor(min);
  var normalizeSum = normalizeAccessor(sum);

  // src/page/chart.ts
  var NEW_LINE = { stroke: "var(--line)", strokeWidth: 2 };
  var BASELINE_LINE = { stroke: "#e69f00", strokeWidth: 2, strokeDasharray: "5 4" };
  var BOTH_LINES = "The solid blue line is this model, and the dashed orange one the baseline.";
  function chart(title, options) {
    return plot({ ariaLabel: title, width: 320, marginTop: 26, marginBottom: 38, ...options });
  }
  function bothLines({ now, baseline }, pointsOf, curve) {
    return [
      baseline && line2(pointsOf(baseline), { curve, ...BASELINE_LINE }),
      line2(pointsOf(now), { curve, ...NEW_LINE })
    ];
  }

  // src/report/blocks.ts
  var small = (line3) => ({ kind: "small", line: line3 });
  function piecesOf(line3) {
    return typeof line3 === "string" ? [line3] : line3;
  }

  // node_modules/fastest-levenshtein/esm/mod.js
  var peq = new Uint32Array(65536);

  // src/text/numbers.ts
  var TOLERANCE = 1e-12;
  var DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
  function parseDecimal(text3) {
    const value2 = DECIMAL.test(text3) ? Number(text3) : Number.NaN;
    return Number.isFinite(value2) ? value2 : null;
  }
  function changeOf(now, before) {
    return typeof now === "number" && typeof before === "number" ? now - before : null;
  }
  function decimal(value2, digits = 3) {
    if (value2 === null || value2 === void 0) return "\u2013";
    const rounded = Number(value2.toFixed(digits));
    const shown = digits > 0 && (rounded === 0 || rounded === 1) ? Math.min(9, digitsToShow(value2 - rounded, digits)) : digits;
    return value2.toFixed(Math.max(digits, shown)).replace(/^-(?=[0.]+$)/, "");
  }
  function signed(change, digits = 3) {
    if (change === null) return "\u2013";
    if (Math.abs(change) < TOLERANCE) return "0";
    return `${change > 0 ? "+" : "\u2212"}${Math.abs(change).toFixed(Math.max(digits, digitsToShow(change, 0)))}`;
  }
  function digitsToShow(gap, least2 = 3) {
    let digits = least2;
    const size = Math.abs(gap);
    while (size > TOLERANCE && digits < 12 && size + TOLERANCE < 10 ** -digits) digits++;
    return digits;
  }
  function plainNumber(value2, significant2 = 10) {
    return String(Number(value2.toPrecision(significant2)));
  }
  function withThousands(number5) {
    return number5.replace(/^-?\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));
  }
  function significant(value2, ...gaps) {
    if (value2 === 0) return "0";
    const orderOf = (number5) => Math.floor(Math.log10(Math.abs(number5)) + 1e-9);
    const forGaps = gaps.filter((gap) => Math.abs(gap) > TOLERANCE * Math.abs(value2)).map((gap) => orderOf(value2) - orderOf(gap) + 1);
    return withThousands(plainNumber(value2, Math.min(15, Math.max(3, orderOf(value2) + 1, ...forGaps))));
  }
  function percent(share) {
    return `${(100 * share).toFixed(decimal(share).split(".")[1].length - 2)}%`;
  }
  function differenceOf(value2, other) {
    return Math.abs(value2 - other) > TOLERANCE * Math.abs(other) ? value2 - other : 0;
  }

  // src/text/text.ts
  var HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;
  var SPAN = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/gs;
  function visible(text3) {
    return text3.replace(
      HIDDEN,
      (character) => character === "\n" ? "\\n" : `\\u{${character.codePointAt(0)?.toString(16)}}`
    );
  }
  function shorten(text3, most) {
    if (text3.length <= most) return text3;
    const half = Math.floor(most / 2);
    const head = text3.slice(0, half).replace(/\p{Cs}$/u, "");
    return `${head}\u2026${text3.slice(1 - half).replace(/^\p{Cs}/u, "")}`;
  }
  function codeSpan(text3) {
    const longestRun = (text3.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    const fence = "`".repeat(longestRun + 1);
    const padding = longestRun > 0 || /^ .*[^ ].* $/.test(text3) ? " " : "";
    return `${fence}${padding}${text3}${padding}${fence}`;
  }
  function quote(text3, most = 60) {
    return text3 === "" ? "(empty)" : codeSpan(visible(shorten(text3, most)));
  }
  function quoteLong(text3) {
    return quote(text3, 240);
  }
  function spans(message) {
    const found = [];
    let end = 0;
    for (const match of message.matchAll(SPAN)) {
      if (match.index > end) found.push({ text: message.slice(end, match.index), quoted: false });
      const padded = match[2].startsWith(" ") && match[2].endsWith(" ") && match[2].trim() !== "";
      found.push({ text: padded ? match[2].slice(1, -1) : match[2], quoted: true });
      end = match.index + match[0].length;
    }
    if (end < message.length) found.push({ text: message.slice(end), quoted: false });
    return found;
  }
  function unquoted(message) {
    return spans(message).map((span) => span.text).join("");
  }
  function formatCount(count2) {
    const size = Math.abs(count2);
    const rounded = size < 1 ? count2.toPrecision(2) : count2.toFixed(size < 1e3 ? 1 : 0);
    return withThousands(String(Number(rounded)));
  }
  function plural(count2, one3, many = `${one3}s`) {
    return `${formatCount(count2)} ${count2 === 1 ? one3 : many}`;
  }
  function capitalised(text3) {
    return /^.[A-Z]/.test(text3) ? text3 : text3.charAt(0).toUpperCase() + text3.slice(1);
  }
  function listed(items, total = items.length) {
    const all = total > items.length ? [...items, `${formatCount(total - items.length)} more`] : items;
    return all.length < 2 ? all.join("") : `${all.slice(0, -1).join(", ")} and ${all.at(-1)}`;
  }

  // src/page/address.ts
  function viewed(key) {
    return new URLSearchParams(location.hash.slice(1)).get(key);
  }
  function viewedPlace(key, size, usual = 0) {
    const written = viewed(key) ?? "";
    return /^\d+$/.test(written) && Number(written) < size ? Number(written) : usual;
  }
  function remember(choices) {
    const view = new URLSearchParams(location.hash.slice(1));
    for (const [key, value2] of Object.entries(choices))
      if (value2 === null || value2 === "") view.delete(key);
      else view.set(key, String(value2));
    history.replaceState(null, "", `#${view}`);
    for (const node of document.querySelectorAll("[data-watching]"))
      node.dispatchEvent(new CustomEvent("choose", { detail: choices }));
  }
  function watching(node, keys, update) {
    node.dataset.watching = "";
    node.addEventListener("choose", (event) => keys.some((key) => key in event.detail) && update());
    update();
    return node;
  }

  // src/page/dom.ts
  function element(tag, attributes = {}, ...children2) {
    const made = document.createElement(tag);
    for (const [name, value2] of Object.entries(attributes)) made.setAttribute(name, value2);
    made.append(...children2);
    return made;
  }
  function inline(line3) {
    return piecesOf(line3).flatMap((piece) => {
      if (typeof piece === "string")
        return spans(piece).map(({ text: text3, quoted }) => quoted ? element("code", {}, text3) : text3);
      if ("change" in piece) return [element("span", { class: piece.tone ?? "" }, piece.change)];
      if ("icon" in piece) return [piece.icon];
      if ("aside" in piece) return [" (", element("span", { class: piece.tone ?? "" }, piece.aside), ")"];
      return "strong" in piece ? [element("strong", {}, ...inline(piece.strong))] : [piece.link];
    });
  }
  function paragraph(line3, kind = "") {
    return element("p", { class: kind }, ...inline(line3));
  }
  function notes(...all) {
    return paragraph(all.filter(Boolean).join(" "), "small");
  }
  function folded(title, ...children2) {
    return element("details", {}, element("summary", {}, ...inline(title)), ...children2);
  }
  function figure(caption, ...children2) {
    return element("figure", {}, element("figcaption", {}, ...inline(caption)), ...children2);
  }
  function section(id, title, ...children2) {
    return element("section", { id }, element("h2", {}, ...inline(title)), ...children2);
  }
  function live(attributes, keys, draw2) {
    const holder = element("div", attributes);
    return watching(holder, keys, () => holder.replaceChildren(...draw2()));
  }
  function switcher(key, legend, choices, usual = 0) {
    const place = () => viewedPlace(key, choices.length, usual);
    const labels = choices.map((choice, index2) => {
      const input = element("input", { type: "radio", name: key, value: choice, autocomplete: "off" });
      input.checked = index2 === place();
      input.addEventListener("change", () => remember({ [key]: index2 }));
      return element("label", {}, input, choice);
    });
    return { node: element("fieldset", {}, element("legend", {}, legend), ...labels), place };
  }
  function picker(key, label, choices, usual = 0, resets = {}) {
    const place = () => viewedPlace(key, choices.length, usual);
    const options = choices.map((choice, index2) => new Option(visible(choice), String(index2)));
    const select2 = element("select", { "aria-label": label, autocomplete: "off" }, ...options);
    select2.addEventListener("change", () => remember({ ...resets, [key]: select2.selectedIndex }));
    watching(select2, [key], () => Object.assign(select2, { selectedIndex: place() }));
    return { node: element("label", {}, `${label} `, select2), place };
  }
  function button(content, onPress, attributes = {}) {
    const made = element("button", { type: "button", ...attributes }, ...content);
    made.addEventListener("click", onPress);
    return made;
  }
  function follow({ to, filter: filter2, view }) {
    if (view) remember(view);
    const target = document.getElementById(to);
    if (!target) return;
    for (let fold2 = target.closest("details"); fold2; fold2 = fold2.parentElement?.closest("details") ?? null)
      fold2.open = true;
    const control = filter2 === void 0 ? null : target.querySelector("input[type=search], select");
    if (control) {
      control.value = control.type === "search" ? `"${filter2}"` : filter2 ?? "";
      control.dispatchEvent(new Event(control.type === "search" ? "input" : "change"));
    } else if (!target.matches("input")) target.tabIndex = -1;
    (control ?? target).focus({ preventScroll: true });
    target.scrollIntoView({ block: "start" });
  }

  // src/tasks/boxes/box.ts
  var MOST_DRAWN = 100;

  // src/tasks/boxes/page.ts
  var OPEN_IMAGES = 4;
  var PANEL = { width: 264, tallest: 264, margin: 16 };
  var MOST_NAMED = 6;
  function frameOf({ truth, baseline, prediction }) {
    const boxes2 = [...truth, ...baseline, ...prediction];
    const edge = (side, pick) => pick(...boxes2.map((box) => box[side]));
    return { x1: edge("x1", Math.min), y1: edge("y1", Math.min), x2: edge("x2", Math.max), y2: edge("y2", Math.max) };
  }
  function nameOf({ label, score }, most = 60) {
    return `${visible(shorten(label, most))}${score === null ? "" : ` ${decimal(score, 2)}`}`;
  }
  var isNewError = ({ isMatched, isNew = true }) => !isMatched && isNew;
  function panel(title, { x1: x12, y1: y12, x2, y2 }, truth, lost, predicted) {
    const { width, tallest, margin } = PANEL;
    const scale = Math.min((width - 2 * margin) / (x2 - x12 || 1), (tallest - 2 * margin) / (y2 - y12 || 1));
    const height = Math.round((y2 - y12) * scale) + 2 * margin;
    const left2 = (width - (x2 - x12) * scale) / 2;
    const corners = { x1: "x1", y1: "y1", x2: "x2", y2: "y2" };
    const colour = ({ isMatched }) => isMatched ? "var(--line)" : "var(--extra)";
    const strokeWidth = (box) => isNewError(box) ? 3 : 1.25;
    const lostColour = (box) => isNewError(box) ? "var(--red)" : "currentColor";
    const isNamed = ({ isMatched }) => !isMatched || predicted.length <= MOST_NAMED;
    const names = (boxes2, options) => ["x1", "x2"].map(
      (x3) => text(
        boxes2.filter((box) => box.x1 > (x12 + x2) / 2 === (x3 === "x2")),
        {
          x: x3,
          textAnchor: x3 === "x1" ? "start" : "end",
          text: (box) => nameOf(box, 14),
          fontSize: 11,
          stroke: "var(--tint)",
          ...options
        }
      )
    );
    const plot2 = chart(title, {
      width,
      height,
      style: { background: "var(--tint)" },
      x: { domain: [x12, x2], range: [left2, width - left2], axis: null },
      y: { domain: [y12, y2], range: [margin, height - margin], axis: null },
      color: { type: "identity" },
      marks: [
        rect(truth, { ...corners, fill: "currentColor", fillOpacity: 0.16, title: (box) => `True: ${nameOf(box)}` }),
        rect(lost, {
          ...corners,
          stroke: lostColour,
          strokeWidth,
          strokeDasharray: "4 3",
          ariaLabel: (box) => isNewError(box) ? "true box that broke" : "true box that both models miss"
        }),
        rect(predicted, {
          ...corners,
          stroke: colour,
          strokeWidth,
          title: (box) => `Predicted: ${nameOf(box)}`
        }),
        ...names(predicted.filter(isNamed), { y: "y1", dy: -7, fill: colour }),
        ...names(lost, { y: "y2", dy: 7, fill: lostColour })
      ]
    });
    return element("div", {}, element("small", {}, title), plot2);
  }
  function imageFigure(image, rank2) {
    const { id, name = id, broken, fixed, added = 0, truth, baseline, prediction } = image;
    const frame2 = frameOf(image);
    const changes = [
      broken > 0 && `${plural(broken, "box", "boxes")} broke`,
      added > 0 && plural(added, "new false box", "new false boxes"),
      fixed > 0 && `${formatCount(fixed)} fixed`,
      [truth, baseline, prediction].some(({ length: length2 }) => length2 >= MOST_DRAWN) && `at most ${MOST_DRAWN} drawn`
    ];
    const lost = truth.filter(({ isMatched }) => !isMatched);
    const panels = [panel("Baseline", frame2, truth, [], baseline), panel("Now", frame2, truth, lost, prediction)];
    const caption = `Image ${quote(name, 40)}: ${changes.filter(Boolean).join(", ")}`;
    return Object.assign(figure(caption, element("div", { class: "panels" }, ...panels)), { id: `image-${rank2 + 1}` });
  }
  function imagesSection({ images = [], hasRuns }, worsened = 0) {
    if (images.length === 0) return [];
    const figures = images.map(imageFigure);
    const group3 = (some) => element("div", { class: "images" }, ...some);
    const rest = figures.slice(OPEN_IMAGES);
    const key = notes(
      worsened > images.length && `These are ${images.length} of the ${formatCount(worsened)} images that got worse.`,
      "Grey areas are the true boxes. A thick dashed red edge marks one that broke, and a thin dashed edge one that the baseline missed too.",
      "A blue box is a hit. An orange one is false, and thick if it is new. Only the part of the image that holds boxes is drawn.",
      hasRuns && "These are the first run\u2019s boxes."
    );
    const more = rest.length > 0 ? folded(plural(rest.length, "more image"), group3(rest)) : "";
    return [section("images", "The images that lost most", key, group3(figures.slice(0, OPEN_IMAGES)), more)];
  }
  var dataOf = ({ pageData }) => pageData;
  var boxesPage = {
    sections: (result) => imagesSection(result, dataOf(result)?.worsened),
    allClasses: (result) => dataOf(result)?.allClasses,
    thresholdAdvice: (_result, _label, threshold2) => `To keep the boxes from this score up, set ${quote(`decision-threshold: ${threshold2}`)}. It holds for every class.`
  };

  // src/tasks/masks/page.ts
  var OUTLINE = "outline: 1px solid #8886";
  var PICTURE = `display: block; width: 216px; max-height: 324px; object-fit: contain; image-rendering: pixelated; ${OUTLINE}`;
  function imageFigure2({ id, pictures, key }, rank2) {
    const panels = Object.entries(pictures).map(([title, png]) => {
      const picture = element("img", { src: `data:image/png;base64,${png}`, alt: title, style: PICTURE });
      return element("div", {}, element("small", {}, title), picture);
    });
    const entries = key.map(([name, colour]) => {
      const swatch = `border-left: 1em solid #${colour.toString(16).padStart(6, "0")}; padding: 0 4px; ${OUTLINE}`;
      return element("small", { style: swatch }, visible(name));
    });
    const parts = [element("div", { class: "panels" }, ...panels), element("p", { class: "panels" }, ...entries)];
    return Object.assign(figure(`Image ${quote(id)}`, ...parts), { id: `image-${rank2 + 1}` });
  }
  var masksPage = {
    sections({ pageData = [], hasRuns }) {
      const images = pageData;
      const caption = notes(
        "Large masks are scaled down, and ignored pixels are white.",
        hasRuns && "These are the first run\u2019s masks.",
        images[0]?.lacksBaseline && "Only the baseline\u2019s counts were kept, so all of this model\u2019s errors are marked."
      );
      return images.length > 0 ? [section("images", "Masks", caption, ...images.map(imageFigure2))] : [];
    }
  };

  // src/tasks/multi-label/page.ts
  var multiLabelPage = {
    thresholdAdvice: (_, label, threshold2) => `To predict this label at this threshold, add the line ${quoteLong(`${label}=${threshold2}`)} to \`decision-threshold\`.`
  };

  // src/data/cached.ts
  function cached(store, key, make) {
    let value2 = store.get(key);
    if (value2 === void 0) {
      value2 = make();
      store.set(key, value2);
    }
    return value2;
  }

  // src/data/rows.ts
  var EMPTY = 0;
  function gather(data2, order, width = 1) {
    if (!order) return data2;
    const result = new data2.constructor(order.length * width);
    if (width === 1) {
      for (let row = 0; row < order.length; row++) result[row] = data2[order[row]];
      return result;
    }
    for (let row = 0; row < order.length; row++) {
      for (let column2 = 0; column2 < width; column2++) result[row * width + column2] = data2[order[row] * width + column2];
    }
    return result;
  }
  var MOST_EXPECTED = 2 ** 28;
  function sumOf(items, value2) {
    let sum2 = 0;
    for (const item of items) sum2 += value2(item);
    return sum2;
  }
  function dot2(a2, b) {
    let sum2 = 0;
    for (let at = 0; at < a2.length; at++) sum2 += a2[at] * b[at];
    return sum2;
  }

  // src/data/margins.ts
  var TOTAL = 0;
  var CORRECT = 1;
  var COST = 2;
  var FIRST_CLASS = 3;
  var HITS = FIRST_CLASS + 2;
  var Margins = class _Margins {
    /** `size` is the number of class codes. */
    constructor(size) {
      this.size = size;
      this.values = new Float64Array(FIRST_CLASS + 4 * size);
      this.support = this.values.subarray(FIRST_CLASS, FIRST_CLASS + size);
      this.predicted = this.values.subarray(FIRST_CLASS + size, FIRST_CLASS + 2 * size);
      this.hits = this.values.subarray(FIRST_CLASS + 2 * size, FIRST_CLASS + 3 * size);
      this.unknown = this.values.subarray(FIRST_CLASS + 3 * size);
    }
    size;
    values;
    support;
    predicted;
    hits;
    /** The rows whose truth does not say whether they have the class. */
    unknown;
    /** For a metric of numbers that each row has: their weighted sums. */
    terms = [];
    get total() {
      return this.values[TOTAL];
    }
    /** The rows whose prediction is exactly their truth. */
    get correct() {
      return this.values[CORRECT];
    }
    /** The rows' total `CostFunction`, for the metrics that have one. */
    get cost() {
      return this.values[COST];
    }
    copy() {
      const copy3 = new _Margins(this.size);
      copy3.values.set(this.values);
      return copy3;
    }
    /** Adds to the sums that belong to no class. */
    addOutcome(truth, prediction, amount) {
      this.values[TOTAL] += amount;
      if (truth === prediction) this.values[CORRECT] += amount;
    }
  };
  function termSums(total, ...terms) {
    const sums = new Margins(0);
    sums.values[TOTAL] = total;
    sums.terms = terms;
    return sums;
  }
  var ROUNDING_ERROR = 2 ** -48;
  function countsOf({ total, support, predicted, hits, unknown }, code) {
    const tp = hits[code];
    const fn = support[code] - tp;
    const fp = predicted[code] - tp;
    const tn = total - unknown[code] - support[code] - fp;
    const roundingError = total * ROUNDING_ERROR;
    return { tp, fn: fn > roundingError ? fn : 0, fp: fp > roundingError ? fp : 0, tn: tn > roundingError ? tn : 0 };
  }
  function trueClasses({ support }) {
    const codes = [];
    for (let code = 0; code < support.length; code++) if (support[code] > 0) codes.push(code);
    return codes;
  }

  // src/metrics/numbers.ts
  function ofTerms(...terms) {
    const sumsOf = ({ side, run }, copies) => {
      const samples = terms.map((term) => side.numbers(term)[run]);
      if (!samples[0]) return null;
      const { weight } = samples[0].totals();
      const drawn = samples.map((sample) => sample.totals(copies));
      return termSums(weight, ...drawn.map((each) => copies ? each.sum * weight / (each.weight || 1) : each.sum));
    };
    return { kind: "sums", sumsOf };
  }
  function meanOf(of) {
    return {
      ...ofTerms(of),
      number: { of, statistic: "mean", share: 0 },
      fraction: ({ terms, total }) => [terms[0], total]
    };
  }
  function quantileOf(of, share) {
    return {
      kind: "ranked",
      number: { of, statistic: "quantile", share },
      fraction: ({ side, run }, copies) => {
        const value2 = side.numbers(of)[run]?.quantile(share, copies) ?? null;
        return value2 === null ? [0, 0] : [value2, 1];
      }
    };
  }
  var SHARES = new Map(Object.entries({ min: 0, median: 0.5, max: 1 }));
  var STATISTIC_NAMES = ["mean", "sum", ...SHARES.keys(), "p95"];
  function shareNamed(name) {
    return /^p(100|\d\d?(\.\d{1,4})?)$/.test(name) ? Number(name.slice(1)) / 100 : SHARES.get(name);
  }
  var [columns, metrics] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  function columnNumber(column2) {
    return cached(columns, column2, () => ({ model, at }, run) => {
      const values2 = model.runs[run].numbers?.get(column2);
      return values2 ? gather(values2, at) : null;
    });
  }
  function columnMetric(statistic, column2) {
    const [name, of, share] = [`${statistic}[${column2}]`, columnNumber(column2), shareNamed(statistic)];
    const total = {
      number: { of, statistic: "sum", share: 0 },
      fraction: ({ terms, total: total2 }) => [terms[0], Math.sign(total2)]
    };
    return cached(metrics, name, () => ({
      name,
      title: `${statistic} of ${quote(column2)}`,
      better: "neither",
      range: [-Infinity, Infinity],
      formula: `the ${statistic} over the rows`,
      undefinedWhen: "no row has both the number and a weight above 0",
      hasUnit: true,
      column: column2,
      ...share === void 0 ? { ...meanOf(of), ...statistic === "sum" && total } : quantileOf(of, share)
    }));
  }
  var OF_FLIPS = {
    kind: "sums",
    better: "lower",
    range: [0, 1],
    needs: "pair",
    proportion: true,
    undefinedWhen: "the baseline's rows do not pair with these",
    fraction: ({ terms, total }) => [terms[0], total]
  };
  function flagFlips(column2) {
    const of = columnNumber(column2);
    const sumsOf = ({ pair: pair2 }) => {
      const [now, before] = [pair2?.now.meanNumbers(of), pair2?.baseline.meanNumbers(of)];
      if (!pair2 || !now || !before) return null;
      const weightAt = (index2) => pair2.now.dataset.design.weightOf(pair2.now.rows[index2]);
      const known = [...now.keys()].filter((index2) => !Number.isNaN(now[index2] + before[index2]));
      const flipped = sumOf(known, (index2) => weightAt(index2) * Math.max(0, before[index2] - now[index2]));
      return termSums(sumOf(known, weightAt), flipped);
    };
    return cached(metrics, `${FLIP_RATE}[${column2}]`, () => ({
      name: `${FLIP_RATE}[${column2}]`,
      title: `negative flip rate of ${quote(column2)}`,
      formula: "rows whose flag was true and is now false / shared rows",
      ...OF_FLIPS,
      column: column2,
      sumsOf
    }));
  }
  var FLIP_RATE = "negative_flip_rate";
  function metricOfColumn(word, column2) {
    if (word === FLIP_RATE) return flagFlips(column2);
    return STATISTIC_NAMES.includes(word) || shareNamed(word) !== void 0 ? columnMetric(word, column2) : void 0;
  }

  // src/metrics/agreement.ts
  function matthews({ total: rows, correct, support, predicted }) {
    const spread = (rows * rows - dot2(predicted, predicted)) * (rows * rows - dot2(support, support));
    return [correct * rows - dot2(support, predicted), Math.sqrt(Math.max(0, spread))];
  }
  function kappa(margins) {
    const chance = dot2(margins.support, margins.predicted);
    return [margins.correct * margins.total - chance, margins.total * margins.total - chance];
  }
  function stepCost({ scale }, power) {
    if (!scale) return void 0;
    const position = new Map(scale.map((code, index2) => [code, index2]));
    return (truth, prediction) => Math.abs((position.get(truth) ?? 0) - (position.get(prediction) ?? 0)) ** power;
  }
  function weightedKappa(margins, { scale }, power) {
    if (!scale || margins.predicted[EMPTY] > 0) return [0, 0];
    const { support, predicted } = margins;
    const byChance = (stepsUp(support, predicted, scale, power) + stepsUp(predicted, support, scale, power)) / margins.total;
    return [byChance - margins.cost, byChance];
  }
  function stepsUp(low, high, scale, power) {
    let [below, steps, squares, sum2] = [0, 0, 0, 0];
    for (const code of scale) {
      squares += 2 * steps + below;
      steps += below;
      sum2 += high[code] * (power === 1 ? steps : squares);
      below += low[code];
    }
    return sum2;
  }

  // src/metrics/metric.ts
  function divide(fraction) {
    return fraction[1] === 0 ? null : fraction[0] / fraction[1];
  }
  function readsCount({ ofCounts }, count2) {
    const some = { tp: 5, fn: 2, fp: 3, tn: 7 };
    return divide(ofCounts(some, 1)) !== divide(ofCounts({ ...some, [count2]: 1 }, 1));
  }

  // src/metrics/scores.ts
  function ofScores(fraction) {
    return {
      kind: "ranked",
      needs: "scores",
      fraction: ({ side, run, code }, copies, parameters) => {
        const { scored } = side.runs[run];
        return scored ? fraction(copies ? scored.drawn(copies) : scored, parameters, code) : [0, 0];
      }
    };
  }
  function ofCurve(curve) {
    const fraction = (rows, { beta }, code) => rows.hasScore(code) ? curveFraction(curve, code, rows, beta) : [0, 0];
    return { ...ofScores(fraction), curve, ofClass: true };
  }
  function curveFraction(curve, code, rows, beta) {
    const byClass = cached(rows.measured, curve, () => /* @__PURE__ */ new Map());
    const everyStep = curve.at !== void 0 && (curve.at.metric === "top" || !rows.copies);
    return cached(byClass, code, () => curve.fraction(rows.ranking(code, everyStep), beta));
  }
  function rocArea({ positives, negatives, tp, fp }) {
    let [pairsInOrder, tpBefore, fpBefore] = [0, 0, 0];
    for (let step2 = 0; step2 < tp.length; step2++) {
      pairsInOrder += (fp[step2] - fpBefore) * (tp[step2] + tpBefore) / 2;
      tpBefore = tp[step2];
      fpBefore = fp[step2];
    }
    return [pairsInOrder, positives * negatives];
  }
  function rocSlopes(ranking2) {
    const { positives, negatives, tp, fp } = ranking2;
    const area2 = divide(rocArea(ranking2)) ?? 0;
    const above = (sums, step2) => (sums[step2] + (step2 > 0 ? sums[step2 - 1] : 0)) / 2;
    return {
      positive: tp.map((_, step2) => (1 - above(fp, step2) / negatives - area2) / positives),
      negative: fp.map((_, step2) => (above(tp, step2) / positives - area2) / negatives)
    };
  }
  function precisionArea({ positives, tp, fp }) {
    let [sum2, tpBefore] = [0, 0];
    for (let step2 = 0; step2 < tp.length; step2++) {
      if (tp[step2] > tpBefore) sum2 += (tp[step2] - tpBefore) * tp[step2] / (tp[step2] + fp[step2]);
      tpBefore = tp[step2];
    }
    return [sum2, positives];
  }
  function precisionSlopes(ranking2) {
    const { positives, tp, fp } = ranking2;
    const area2 = divide(precisionArea(ranking2)) ?? 0;
    const slopes = { positive: new Float64Array(tp.length), negative: new Float64Array(tp.length) };
    let [raises, lowers] = [0, 0];
    for (let step2 = tp.length - 1; step2 >= 0 && positives > 0 && tp[step2] + fp[step2] > 0; step2--) {
      const predicted = tp[step2] + fp[step2];
      const influence = (tp[step2] - (step2 > 0 ? tp[step2 - 1] : 0)) / predicted / predicted;
      raises += influence * fp[step2];
      lowers += influence * tp[step2];
      slopes.positive[step2] = (tp[step2] / predicted - area2 + raises) / positives;
      slopes.negative[step2] = -lowers / positives;
    }
    return slopes;
  }

  // src/metrics/averages.ts
  var WEIGHTINGS = ["macro", "weighted"];
  function mean2(classes, value2, support) {
    let [sum2, weights] = [0, 0];
    for (const code of classes) {
      const weight = support ? support[code] : 1;
      sum2 += weight * (value2(code) ?? 0);
      weights += weight;
    }
    return support && weights === 0 ? mean2(classes, value2, null) : [sum2, weights];
  }
  function pooledCounts(margins, classes) {
    const pooled = { tp: 0, fn: 0, fp: 0, tn: 0 };
    for (const code of classes) {
      const { tp, fn, fp, tn } = countsOf(margins, code);
      pooled.tp += tp;
      pooled.fn += fn;
      pooled.fp += fp;
      pooled.tn += tn;
    }
    return pooled;
  }
  function described({ name, title, better, range: range3 }, kind) {
    const formula = {
      macro: `sum of ${name} / classes`,
      weighted: `sum of support \xD7 ${name} / sum of support`,
      micro: `${name} of the classes' summed counts`
    }[kind];
    return { name: `${kind}_${name}`, title: `${kind} ${title}`, better, range: range3, formula };
  }
  function labelAverages(metric) {
    const means = WEIGHTINGS.map(
      (kind) => ({
        ...described(metric, kind),
        kind: "sums",
        fraction: (margins, { averaged, beta }) => {
          const value2 = (code) => divide(metric.ofCounts(countsOf(margins, code), beta));
          return mean2(averaged, value2, kind === "weighted" ? margins.support : null);
        }
      })
    );
    const micro = {
      ...described(metric, "micro"),
      kind: "sums",
      fraction: (margins, { averaged, beta }) => {
        const pooled = metric.ofCounts(pooledCounts(margins, averaged), beta);
        return pooled[1] === 0 && averaged.length > 0 ? [0, 1] : pooled;
      }
    };
    return [...means, micro];
  }
  function scoreAverages(metric, { strict }) {
    return WEIGHTINGS.map((kind) => {
      const classesOf = (rows, { averagedScores }) => averagedScores.filter((code) => kind === "macro" || rows.support()[code] > 0);
      const shares = (rows, parameters) => {
        const classes = classesOf(rows, parameters);
        const weight = (code) => kind === "macro" ? 1 : rows.support()[code];
        const total = sumOf(classes, weight);
        return classes.map((code) => [code, weight(code) / total]);
      };
      return {
        ...described(metric, kind),
        undefinedWhen: "the truth lacks one of the classes, or holds only one",
        curve: metric.curve,
        average: { isMacro: kind === "macro", shares },
        ...ofScores((rows, parameters) => {
          const value2 = (code) => divide(curveFraction(metric.curve, code, rows, parameters.beta));
          const classes = classesOf(rows, parameters);
          if (strict && classes.some((code) => value2(code) === null)) return [0, 0];
          return mean2(classes, value2, kind === "weighted" ? rows.support() : null);
        })
      };
    });
  }

  // src/data/ranking.ts
  var UNKNOWN = 2;
  var DIGIT_BITS = 11;
  var DIGITS = 2 ** DIGIT_BITS;
  function countsAt({ positives, negatives }, tp, fp) {
    return { tp, fn: positives - tp, fp, tn: negatives - fp };
  }

  // src/metrics/probabilities.ts
  var BINS = 10;
  function scoreNumber(value2, ofProbabilities = true) {
    return ({ runs }, run) => {
      const { scored } = runs[run];
      if (!scored || ofProbabilities && !scored.scores.probabilities) return null;
      const values2 = new Float64Array(scored.truth.length);
      for (let index2 = 0; index2 < values2.length; index2++) values2[index2] = value2(scored, index2);
      return values2;
    };
  }
  function logLoss(rows, index2) {
    return -Math.log(Math.min(Math.max(rows.score(index2, rows.truth[index2]), Number.EPSILON), 1 - Number.EPSILON));
  }
  function brierScore(rows, index2) {
    const { classes } = rows.scores;
    const truth = rows.truth[index2];
    let squares = (1 - rows.score(index2, truth)) ** 2;
    for (let column2 = 0; column2 < classes.length; column2++) {
      const score = classes[column2] === truth ? 0 : rows.scoreIn(index2, column2);
      squares += score * score;
    }
    return classes.length === 2 ? squares / 2 : squares;
  }
  function classesAhead(rows, index2) {
    const { classes, width } = rows.scores;
    const truth = rows.truth[index2];
    const ofTruth = rows.score(index2, truth);
    let ahead = 0;
    for (let column2 = 0; column2 < classes.length; column2++) {
      const code = classes[column2];
      const score = rows.scoreIn(index2, column2);
      if (score > ofTruth || score === ofTruth && code !== truth && (width === 1 ? code === classes[1] : code > truth))
        ahead++;
    }
    return ahead;
  }
  var AHEAD = scoreNumber(classesAhead, false);
  function isInTop(k2) {
    return (side, run) => side.numbers(AHEAD)[run]?.values.map((ahead) => Number(ahead < k2)) ?? null;
  }
  function calibrationBins(rows, classes) {
    const bins = Array.from({ length: BINS }, () => ({ rows: 0, weight: 0, expected: 0, observed: 0 }));
    for (let index2 = 0; index2 < rows.truth.length; index2++) {
      const code = typeof classes === "number" ? classes : classes[index2];
      const isPositive = rows.isPositive(index2, code);
      if (isPositive === UNKNOWN) continue;
      const probability = rows.score(index2, code);
      const weight = rows.weights ? rows.weights[index2] : 1;
      const bin2 = bins[Math.min(BINS - 1, Math.max(0, Math.ceil(probability * BINS - 1e-9) - 1)) | 0];
      bin2.rows++;
      bin2.weight += weight;
      bin2.expected += weight * probability;
      if (isPositive) bin2.observed += weight;
    }
    return bins;
  }
  function calibrationError(rows) {
    if (!rows.scores.probabilities) return [0, 0];
    const bins = calibrationBins(rows, rows.likeliest());
    return [sumOf(bins, (bin2) => Math.abs(bin2.observed - bin2.expected)), sumOf(bins, (bin2) => bin2.weight)];
  }

  // src/metrics/metric-table.ts
  var GAIN = { better: "higher", range: [0, 1] };
  var LOSS = { better: "lower", range: [0, 1] };
  var AGREEMENT = { better: "higher", range: [-1, 1] };
  var UNBOUNDED = [0, Infinity];
  var NO_ROWS = "the truth has no row of the class";
  var NO_REST = "the truth has no row of another class";
  var ONE_SIDED = "the truth has no row of the class, or only rows of it";
  var NEVER_PREDICTED = "the class is never predicted";
  var ALWAYS_PREDICTED = "the class is always predicted";
  var UNSEEN = "the class is in neither the truth nor the predictions";
  var NO_VARIETY = "the truth or the predictions hold only one class";
  var COUNTS_METRICS = [
    {
      name: "precision",
      title: "precision",
      ...GAIN,
      proportion: true,
      undefinedWhen: NEVER_PREDICTED,
      formula: "TP / (TP + FP)",
      ofCounts: ({ tp, fp }) => [tp, tp + fp]
    },
    {
      name: "recall",
      title: "recall",
      ...GAIN,
      proportion: true,
      tracks: "hits",
      undefinedWhen: NO_ROWS,
      formula: "TP / (TP + FN)",
      ofCounts: ({ tp, fn }) => [tp, tp + fn]
    },
    {
      name: "specificity",
      title: "specificity",
      ...GAIN,
      proportion: true,
      among: "others",
      undefinedWhen: NO_REST,
      formula: "TN / (TN + FP)",
      ofCounts: ({ tn, fp }) => [tn, tn + fp]
    },
    {
      name: "npv",
      title: "NPV",
      ...GAIN,
      proportion: true,
      undefinedWhen: ALWAYS_PREDICTED,
      formula: "TN / (TN + FN)",
      ofCounts: ({ tn, fn }) => [tn, tn + fn]
    },
    {
      name: "fpr",
      title: "false positive rate",
      ...LOSS,
      proportion: true,
      among: "others",
      undefinedWhen: NO_REST,
      formula: "FP / (FP + TN)",
      ofCounts: ({ fp, tn }) => [fp, fp + tn]
    },
    {
      name: "fnr",
      title: "false negative rate",
      ...LOSS,
      proportion: true,
      tracks: "misses",
      undefinedWhen: NO_ROWS,
      formula: "FN / (FN + TP)",
      ofCounts: ({ fn, tp }) => [fn, fn + tp]
    },
    {
      name: "fdr",
      title: "false discovery rate",
      ...LOSS,
      proportion: true,
      undefinedWhen: NEVER_PREDICTED,
      formula: "FP / (FP + TP)",
      ofCounts: ({ fp, tp }) => [fp, fp + tp]
    },
    {
      name: "false_omission_rate",
      title: "false omission rate",
      ...LOSS,
      proportion: true,
      undefinedWhen: ALWAYS_PREDICTED,
      formula: "FN / (FN + TN)",
      ofCounts: ({ fn, tn }) => [fn, fn + tn]
    },
    {
      name: "f1",
      title: "F1",
      ...GAIN,
      undefinedWhen: UNSEEN,
      formula: "2 \xD7 TP / (2 \xD7 TP + FP + FN)",
      ofCounts: ({ tp, fp, fn }) => [2 * tp, 2 * tp + fp + fn]
    },
    {
      name: "fbeta",
      title: "F-beta",
      ...GAIN,
      undefinedWhen: UNSEEN,
      formula: "(1 + \u03B2\xB2) \xD7 TP / ((1 + \u03B2\xB2) \xD7 TP + \u03B2\xB2 \xD7 FN + FP)",
      ofCounts: ({ tp, fp, fn }, beta) => [(1 + beta ** 2) * tp, (1 + beta ** 2) * tp + beta ** 2 * fn + fp]
    },
    {
      name: "jaccard",
      title: "Jaccard index",
      ...GAIN,
      proportion: true,
      undefinedWhen: UNSEEN,
      formula: "TP / (TP + FP + FN)",
      ofCounts: ({ tp, fp, fn }) => [tp, tp + fp + fn]
    },
    {
      name: "mcc",
      title: "MCC",
      ...AGREEMENT,
      undefinedWhen: "the truth or the predictions never hold the class, or hold nothing else",
      formula: "(TP \xD7 TN \u2212 FP \xD7 FN) / \u221A((TP + FP) \xD7 (TP + FN) \xD7 (TN + FP) \xD7 (TN + FN))",
      ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))]
    },
    {
      name: "informedness",
      title: "informedness",
      ...AGREEMENT,
      undefinedWhen: ONE_SIDED,
      formula: "TP / (TP + FN) + TN / (TN + FP) \u2212 1",
      ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fn) * (tn + fp)]
    },
    {
      name: "markedness",
      title: "markedness",
      ...AGREEMENT,
      undefinedWhen: "the class is never or always predicted",
      formula: "TP / (TP + FP) + TN / (TN + FN) \u2212 1",
      ofCounts: ({ tp, fn, fp, tn }) => [tp * tn - fp * fn, (tp + fp) * (tn + fn)]
    },
    {
      name: "g_mean",
      title: "G-mean",
      ...GAIN,
      undefinedWhen: ONE_SIDED,
      formula: "\u221A(TP / (TP + FN) \xD7 TN / (TN + FP))",
      ofCounts: ({ tp, fn, fp, tn }) => [Math.sqrt(tp * tn), Math.sqrt((tp + fn) * (tn + fp))]
    },
    {
      name: "lr_plus",
      title: "positive likelihood ratio",
      better: "higher",
      range: UNBOUNDED,
      undefinedWhen: "the class has no false positive, or no row",
      formula: "(TP / (TP + FN)) / (FP / (FP + TN))",
      ofCounts: ({ tp, fn, fp, tn }) => [tp * (fp + tn), fp * (tp + fn)]
    },
    {
      name: "lr_minus",
      title: "negative likelihood ratio",
      better: "lower",
      range: UNBOUNDED,
      undefinedWhen: "the class has no true negative, or no row",
      formula: "(FN / (TP + FN)) / (TN / (FP + TN))",
      ofCounts: ({ tp, fn, fp, tn }) => [fn * (fp + tn), tn * (tp + fn)]
    },
    {
      name: "dor",
      title: "diagnostic odds ratio",
      better: "higher",
      range: UNBOUNDED,
      undefinedWhen: "the class has no false positive, or no false negative",
      formula: "(TP \xD7 TN) / (FP \xD7 FN)",
      ofCounts: ({ tp, fn, fp, tn }) => [tp * tn, fp * fn]
    },
    {
      name: "prevalence",
      title: "prevalence",
      better: "neither",
      isOfTruth: true,
      range: [0, 1],
      proportion: true,
      formula: "(TP + FN) / (TP + FN + FP + TN)",
      ofCounts: ({ tp, fn, fp, tn }) => [tp + fn, tp + fn + fp + tn]
    },
    {
      name: "selection_rate",
      title: "selection rate",
      better: "neither",
      range: [0, 1],
      proportion: true,
      among: "all",
      formula: "(TP + FP) / (TP + FN + FP + TN)",
      ofCounts: ({ tp, fn, fp, tn }) => [tp + fp, tp + fn + fp + tn]
    }
  ].map((metric) => ({
    fraction: (sums, { beta }, code) => metric.ofCounts(countsOf(sums, code), beta),
    ...metric,
    kind: "sums",
    ofClass: true
  }));
  var MARGINS = [
    {
      name: "accuracy",
      title: "accuracy",
      ...GAIN,
      proportion: true,
      tracks: "hits",
      formula: "correct rows / rows",
      fraction: ({ correct, total }) => [correct, total]
    },
    {
      name: "error_rate",
      title: "error rate",
      ...LOSS,
      proportion: true,
      tracks: "misses",
      formula: "wrong rows / rows",
      fraction: ({ correct, total }) => [total - correct, total]
    }
  ].map((metric) => ({ ...metric, kind: "sums" }));
  var answered = (_, prediction) => Number(prediction !== EMPTY);
  var ONE_LABEL_METRICS = [
    {
      name: "balanced_accuracy",
      title: "balanced accuracy",
      ...GAIN,
      formula: "sum of recall / true classes",
      fraction: (margins) => {
        const classes = trueClasses(margins);
        return [sumOf(classes, (code) => margins.hits[code] / margins.support[code]), classes.length];
      }
    },
    {
      name: "mcc",
      title: "MCC",
      ...AGREEMENT,
      undefinedWhen: NO_VARIETY,
      fraction: matthews,
      formula: "(correct \xD7 rows \u2212 \u03A3 support \xD7 predicted) / \u221A((rows\xB2 \u2212 \u03A3 predicted\xB2) \xD7 (rows\xB2 \u2212 \u03A3 support\xB2))"
    },
    {
      name: "kappa",
      title: "Cohen's kappa",
      ...AGREEMENT,
      fraction: kappa,
      undefinedWhen: "the truth and the predictions hold one and the same class",
      formula: "(correct \xD7 rows \u2212 \u03A3 support \xD7 predicted) / (rows\xB2 \u2212 \u03A3 support \xD7 predicted)"
    },
    ...[["linear", 1, "steps"], ["quadratic", 2, "squared steps"]].map(
      ([kind, power, steps]) => ({
        name: `${kind}_kappa`,
        title: `${kind} kappa`,
        ...AGREEMENT,
        needs: "order",
        undefinedWhen: "a prediction is empty or has no place in the order, or there is only one class",
        formula: `(${steps} off by chance \u2212 ${steps} off) / ${steps} off by chance`,
        costFunction: (parameters) => stepCost(parameters, power),
        fraction: (margins, parameters) => weightedKappa(margins, parameters, power)
      })
    ),
    {
      name: "g_mean",
      title: "G-mean",
      ...GAIN,
      formula: "(product of recall) ^ (1 / true classes)",
      fraction: (margins) => {
        const logs = trueClasses(margins).map((code) => Math.log(margins.hits[code] / margins.support[code]));
        return [Math.exp(sumOf(logs, (log3) => log3 / logs.length)), 1];
      }
    },
    {
      name: "no_information_rate",
      title: "no-information rate",
      better: "neither",
      range: [0, 1],
      proportion: true,
      isOfTruth: true,
      formula: "rows of the largest class / rows",
      fraction: ({ support, total }) => [support.reduce((most, count2) => Math.max(most, count2), 0), total]
    },
    {
      name: "expected_cost",
      title: "expected cost",
      better: "lower",
      range: UNBOUNDED,
      needs: "costs",
      formula: "total cost / rows",
      costFunction: ({ cost }) => cost ?? void 0,
      fraction: ({ cost, total }) => [cost, total]
    },
    {
      name: "coverage",
      title: "coverage",
      ...GAIN,
      proportion: true,
      tracks: "hits",
      formula: "answered rows / rows",
      costFunction: () => answered,
      fraction: ({ cost, total }) => [cost, total]
    },
    {
      name: "selective_accuracy",
      title: "selective accuracy",
      ...GAIN,
      proportion: true,
      undefinedWhen: "no row is answered",
      formula: "correct rows / answered rows",
      fraction: ({ correct, total, predicted }) => [correct, total - predicted[EMPTY]]
    }
  ].map((metric) => ({ ...metric, kind: "sums" }));
  var AVERAGED = ["precision", "recall", "specificity", "f1", "fbeta", "jaccard"];
  var [ROC_AUC, AVERAGE_PRECISION] = [
    {
      name: "roc_auc",
      title: "ROC AUC",
      ...GAIN,
      undefinedWhen: ONE_SIDED,
      formula: "pairs ranked right, a tie as half / (positive rows \xD7 negative rows)",
      ...ofCurve({ fraction: rocArea, slopes: rocSlopes })
    },
    {
      name: "average_precision",
      title: "average precision",
      ...GAIN,
      undefinedWhen: NO_ROWS,
      formula: "sum of the precision at each positive row's score / positive rows",
      ...ofCurve({ fraction: precisionArea, slopes: precisionSlopes })
    }
  ];
  var PROBABILITIES = [
    {
      name: "log_loss",
      title: "log loss",
      better: "lower",
      range: UNBOUNDED,
      formula: "\u03A3 \u2212ln(probability of the true class) / rows",
      ...meanOf(scoreNumber(logLoss))
    },
    {
      name: "brier",
      title: "Brier score",
      better: "lower",
      range: [0, 2],
      formula: "\u03A3 (probability \u2212 outcome)\xB2, halved for two classes / rows",
      ...meanOf(scoreNumber(brierScore))
    },
    {
      name: "ece",
      title: "calibration error",
      ...LOSS,
      formula: "\u03A3 over ten bins of abs(rows right \u2212 summed confidence) / rows",
      ...ofScores(calibrationError)
    }
  ].map((metric) => ({
    ...metric,
    needs: "scores",
    undefinedWhen: "the scores are not probabilities"
  }));
  function flipSums(kind) {
    return ({ pair: pair2 }) => pair2 ? termSums(pair2.now.margins.total, pair2.flips().weights[kind]) : null;
  }
  var FLIPS = [
    {
      name: "churn",
      title: "churn",
      ...OF_FLIPS,
      formula: "rows whose prediction changed / shared rows",
      sumsOf: flipSums("changed")
    },
    {
      name: "negative_flip_rate",
      title: "negative flip rate",
      ...OF_FLIPS,
      formula: "rows that were right and are now wrong / shared rows",
      sumsOf: flipSums("broken")
    }
  ];
  var tops = /* @__PURE__ */ new Map();
  function topAccuracy(k2) {
    return cached(tops, k2, () => ({
      name: `top_${k2}_accuracy`,
      title: `top-${k2} accuracy`,
      needs: "scores",
      top: k2,
      ...GAIN,
      proportion: true,
      formula: `rows whose class is among the ${k2} highest scores / rows`,
      ...meanOf(isInTop(k2))
    }));
  }
  var PROBABILITY_METRICS = [...PROBABILITIES, ...[1, 2, 3, 5].map(topAccuracy)];
  var averagesOf = (metrics3) => metrics3.filter(({ name }) => AVERAGED.includes(name)).flatMap(labelAverages);
  function countedMetrics(overall) {
    return [...COUNTS_METRICS, ...MARGINS, ...overall, ...averagesOf(COUNTS_METRICS)];
  }
  function labelMetrics(overall, ofProbabilities) {
    const averages = [
      ...scoreAverages(ROC_AUC, { strict: true }),
      ...scoreAverages(AVERAGE_PRECISION, { strict: false })
    ];
    return [...countedMetrics(overall), ROC_AUC, AVERAGE_PRECISION, ...averages, ...ofProbabilities, ...FLIPS];
  }
  var OF_POSITIVES = COUNTS_METRICS.filter((metric) => !readsCount(metric, "tn"));
  var ITEM_METRICS = [...OF_POSITIVES, ...averagesOf(OF_POSITIVES)];
  var ALIASES = /* @__PURE__ */ new Map([
    ["sensitivity", "recall"],
    ["tpr", "recall"],
    ["ppv", "precision"],
    ["tnr", "specificity"],
    ["auc", "roc_auc"],
    ["auroc", "roc_auc"],
    ["pr_auc", "average_precision"],
    ["auprc", "average_precision"]
  ]);
  function metricNamed(name, scope) {
    const metric = (scope === "class" ? [...COUNTS_METRICS, ROC_AUC, AVERAGE_PRECISION] : [...MARGINS, ...ONE_LABEL_METRICS]).find((each) => each.name === name);
    if (!metric) throw new Error(`The metric table has no ${scope} metric ${name}`);
    return metric;
  }

  // src/metrics/test-set.ts
  function countOf(name, formula, count2) {
    return {
      name,
      title: name,
      formula,
      kind: "sums",
      better: "neither",
      range: [0, Infinity],
      hasUnit: true,
      isOfTruth: true,
      isOfTestSet: true,
      sumsOf: (rows) => termSums(count2(rows)),
      fraction: ({ total }) => [total, 1]
    };
  }
  var ROWS = countOf("rows", "rows in the test set", ({ side }) => side.size);
  var ITEMS = countOf(
    "items",
    "true items in the test set",
    ({ side: { dataset, rows } }) => rows.reduce((sum2, row) => sum2 + dataset.design.countOf(row) * dataset.answers.itemsIn(dataset.truth[row]), 0)
  );
  var SUPPORT = {
    ...countOf("support", "true rows or items of the class", ({ side, code }) => side.marginsIn("rows").support[code]),
    ofClass: true
  };

  // src/task-names.ts
  var TASK_NAMES = [
    "single-label",
    "multi-label",
    "spans",
    "boxes",
    "numbers",
    "regression",
    "ranking",
    "masks"
  ];

  // src/tasks/all.ts
  var all_exports = {};
  __export(all_exports, {
    boxes: () => boxes,
    masks: () => masks,
    multiLabel: () => multiLabel,
    numbers: () => numbers2,
    ranking: () => ranking,
    regression: () => regression,
    singleLabel: () => singleLabel,
    spans: () => spans2
  });

  // src/tasks/task.ts
  var ANSWER_OPTIONS = ["truth-column", "prediction-column", "baseline-column"];
  var LABEL_OPTIONS = ["labels", "labels-file", "ignore-label", "abstain", "positive"];
  var SCORE_OPTIONS = [
    "scores",
    "baseline-scores",
    "score-columns",
    "score-of",
    "decision-threshold",
    "baseline-decision-threshold"
  ];
  function headlineRules(headline, ...others) {
    const widerLimit = `${headline} drop <= 0.03 + noise`;
    return [`${headline} drop <= 0.01 + noise`, ...others, `${widerLimit} from best`, `${widerLimit} anywhere`];
  }
  function classRules(headline, ...others) {
    return [
      "recall[*] drop <= 0.02 + noise",
      "macro_f1 drop <= 0.01 + noise",
      ...headlineRules(headline, ...others, "recall[*] drop <= 0.05 + noise from best")
    ];
  }
  var SCORE_RULES = ["", "macro_"].flatMap((average) => [
    `${average}roc_auc drop <= 0.01 + noise`,
    `${average}average_precision drop <= 0.02 + noise`
  ]);

  // src/tasks/boxes/metrics.ts
  var OVERLAPS = { 0.5: "an overlap of 0.5", 0.75: "an overlap of 0.75", all: "the overlaps 0.5, 0.55, \u2026 0.95" };
  var SIZES = { all: "", small: " up to 32\xB2", medium: " from 32\xB2 to 96\xB2", large: " from 96\xB2" };
  function precisionMetric(name, title, scope, isOfClass = false) {
    const ranked = ({ side, run }) => side.dataset.answers.ranked(side, run);
    const { overlap, size } = scope;
    const among = size === "all" ? "" : `, among boxes of an area${SIZES[size]}`;
    return {
      name,
      title,
      better: "higher",
      range: [0, 1],
      kind: "ranked",
      ofClass: isOfClass,
      formula: isOfClass ? `mean of the best precision that reaches a recall of 0, 0.01, \u2026 1, at ${OVERLAPS[overlap]}` : `sum of AP at ${OVERLAPS[overlap]}${among} / classes with a true box`,
      undefinedWhen: isOfClass ? "the truth has no box of the class" : `the truth has no ${size === "all" ? "box" : `${size} box, or its boxes are not in pixels`}`,
      fraction: (rows, copies, { averaged }) => ranked(rows).meanPrecision(isOfClass ? [rows.code] : averaged, scope, copies),
      work: (rows) => ranked(rows).work(rows.code, scope)
    };
  }
  var DETECTION_METRICS = [
    precisionMetric("map", "mAP", { overlap: "all", size: "all" }),
    precisionMetric("map50", "mAP50", { overlap: 0.5, size: "all" }),
    precisionMetric("map75", "mAP75", { overlap: 0.75, size: "all" }),
    ...["small", "medium", "large"].map(
      (size) => precisionMetric(`map_${size}`, `mAP of ${size} boxes`, { overlap: "all", size })
    ),
    precisionMetric("ap", "AP", { overlap: "all", size: "all" }, true),
    precisionMetric("ap50", "AP50", { overlap: 0.5, size: "all" }, true)
  ];

  // src/tasks/boxes/task.ts
  var boxes = {
    name: "boxes",
    options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, "decision-threshold", "baseline-decision-threshold", "iou"],
    metrics: [...ITEM_METRICS, ...DETECTION_METRICS],
    metricAdvice: "Use `micro_f1` or `map`.",
    headline: "micro_f1",
    defaultRules: classRules("micro_f1", "map drop <= 0.01 + noise"),
    // A good detector's scores may all lie under the threshold.
    chanceMetrics: ["micro_f1", "map"],
    holdsItems: true,
    row: ["image", "images"],
    item: ["box", "boxes"],
    unanswered: "missed",
    headlines: ["map", "map50", "micro_f1", "micro_precision", "micro_recall"],
    sliceMetrics: ["micro_f1", "macro_f1"],
    matrix: "counts",
    noPrediction: "(missed)",
    noTruth: "(extra)",
    reader: async (settings) => (await import("./reading.js")).boxesModule(settings)
  };

  // src/tasks/masks/metrics.ts
  var renamed = (usual, name, title) => ({
    ...metricNamed(usual, "class"),
    name,
    title
  });
  var [IOU, DICE] = [renamed("jaccard", "iou", "IoU"), renamed("f1", "dice", "Dice")];
  function meanOver(metric, name, title) {
    return {
      name,
      title,
      kind: "sums",
      better: "higher",
      range: [0, 1],
      formula: `sum of ${metric.name} / classes that are true or predicted`,
      fraction: (margins, { averaged }) => {
        const values2 = averaged.flatMap((code) => divide(metric.ofCounts(countsOf(margins, code), 1)) ?? []);
        return [sumOf(values2, Number), values2.length];
      }
    };
  }
  var MASK_METRICS = [IOU, DICE, meanOver(IOU, "miou", "mIoU"), meanOver(DICE, "mean_dice", "mean Dice")];

  // src/tasks/masks/task.ts
  var masks = {
    name: "masks",
    options: [...LABEL_OPTIONS, "costs"],
    metrics: [...MASK_METRICS, ...countedMetrics(ONE_LABEL_METRICS)],
    metricAdvice: "Use `miou`, `mean_dice` or `accuracy`.",
    headline: "miou",
    defaultRules: ["iou[*] drop <= 0.02 + noise", ...headlineRules("miou")],
    holdsItems: true,
    fileEnding: ".png",
    row: ["image", "images"],
    item: ["pixel", "pixels"],
    unanswered: "without a prediction",
    score: "mIoU",
    headlines: ["miou", "mean_dice", "accuracy"],
    sliceMetrics: ["miou", "accuracy"],
    titles: { accuracy: "pixel accuracy" },
    matrix: "shares",
    reader: async () => (await import("./reading.js")).masksReader
  };

  // src/result/task-terms.ts
  var ROW_NOUNS = { row: ["row", "rows"], item: ["row", "rows"], unanswered: "without a prediction" };

  // src/tasks/multi-label/metrics.ts
  var OVERLAPS2 = [
    ["precision", "precision", (shared, _, predicted) => [shared, predicted]],
    ["recall", "recall", (shared, truth) => [shared, truth]],
    ["f1", "F1", (shared, truth, predicted) => [2 * shared, truth + predicted]],
    ["jaccard", "Jaccard index", (shared, truth, predicted) => [shared, truth + predicted - shared]]
  ];
  function overlapByRow(answers, overlap) {
    return (truth, prediction) => {
      const predicted = answers.classesOf(prediction);
      let shared = truth === prediction ? predicted.length : 0;
      if (truth !== prediction) {
        for (let at = 0; at < predicted.length; at++) if (answers.holds(truth, predicted[at])) shared++;
      }
      return divide(overlap(shared, answers.classesOf(truth).length, predicted.length)) ?? 0;
    };
  }
  var SHARED = { kind: "sums", range: [0, 1] };
  var LABEL_SET_METRICS = [
    {
      ...SHARED,
      name: "hamming_loss",
      title: "Hamming loss",
      better: "lower",
      formula: "missed and extra labels / (rows \xD7 labels)",
      fraction: ({ total, support, predicted, hits, unknown }, { classCount }) => [
        support.reduce((sum2, rows, code) => sum2 + (rows - hits[code]) + (predicted[code] - hits[code]), 0),
        total * classCount - sumOf(unknown, Number)
      ]
    },
    ...OVERLAPS2.map(
      ([name, title, overlap]) => ({
        ...SHARED,
        name: `samples_${name}`,
        title: `${title} by row`,
        better: "higher",
        formula: `sum of each row's ${name} / rows`,
        costFunction: ({ answers }) => overlapByRow(answers, overlap),
        fraction: ({ cost, total }) => [cost, total]
      })
    )
  ];

  // src/tasks/multi-label/task.ts
  var multiLabel = {
    name: "multi-label",
    options: [
      ...ANSWER_OPTIONS,
      ...LABEL_OPTIONS,
      ...SCORE_OPTIONS,
      "extract",
      "label-columns",
      "label-separator",
      "unknown-flag"
    ],
    metrics: labelMetrics(LABEL_SET_METRICS, []),
    metricAdvice: "Use a class metric, an average or `hamming_loss`.",
    headline: "accuracy",
    defaultRules: classRules("accuracy", ...SCORE_RULES),
    // With many labels, a good model may never get a whole row right.
    chanceMetrics: ["accuracy", "micro_f1"],
    // As in scikit-learn, a label that has a column counts even if no row has it.
    averagesEveryClass: true,
    ...ROW_NOUNS,
    headlines: ["accuracy", "macro_f1", "micro_f1", "hamming_loss", "macro_roc_auc"],
    classesLead: true,
    sliceMetrics: ["accuracy", "macro_f1"],
    titles: { accuracy: "accuracy (exact match)" },
    matrix: "labels",
    reader: async () => (await import("./reading.js")).multiLabelReader
  };

  // src/tasks/numbers/task.ts
  var numbers2 = {
    name: "numbers",
    options: [],
    metrics: [],
    metricAdvice: "Name a column of numbers, as in `mean[score] >= 0.8`.",
    defaultRules: [],
    ...ROW_NOUNS,
    headlines: [],
    sliceMetrics: [],
    reader: async () => (await import("./reading.js")).numbersReader
  };

  // src/tasks/ranking/metrics.ts
  var metrics2 = /* @__PURE__ */ new Map();
  var dcg = (hits) => sumOf(hits, ({ rank: rank2, grade }) => grade / Math.log2(rank2 + 1));
  var ndcg = (hits, grades, k2) => dcg(hits) / (dcg(grades.slice(0, k2).map((grade, at) => ({ rank: at + 1, grade }))) || 1);
  var averagePrecision = (hits, grades) => sumOf(hits.entries(), ([before, { rank: rank2 }]) => (before + 1) / rank2) / (grades.length || 1);
  var SCORES = {
    ndcg: ["nDCG", "sum of grade / log2(rank + 1), as a share of the best order\u2019s", ndcg],
    recall: ["recall", "relevant documents found / all relevant", (hits, grades) => hits.length / (grades.length || 1)],
    precision: ["precision", "relevant documents found / cutoff", (hits, _, k2) => hits.length / k2],
    hit_rate: ["hit rate", "1 if a relevant document is found", (hits) => Math.sign(hits.length)],
    mrr: ["MRR", "1 / rank of the first relevant document", ([first2]) => first2 ? 1 / first2.rank : 0],
    map: ["MAP", "sum of the precision at each relevant document found / all relevant", averagePrecision]
  };
  function ofQueries(measure) {
    return ({ dataset: { answers, truth }, rows, model, at }, run) => Float64Array.from(
      rows,
      (row, index2) => measure(answers, truth[row], model.runs[run].labels[at[index2]])
    );
  }
  function rankingMetric(name) {
    const [, word = "", cutoff = ""] = /^([a-z_]+)(@[1-9]\d{0,8})$/.exec(name) ?? /^(mrr|map)$/.exec(name) ?? [];
    if (!Object.hasOwn(SCORES, word)) return void 0;
    const [[title, formula, score], k2] = [SCORES[word], Number(cutoff.slice(1)) || Infinity];
    return cached(metrics2, name, () => ({
      name,
      title: title + cutoff,
      better: "higher",
      range: [0, 1],
      formula: `mean over the queries of: ${formula}`,
      ...meanOf(ofQueries((answers, truth, list) => score(answers.hits(truth, list, k2), answers.grades(truth), k2)))
    }));
  }

  // src/tasks/ranking/task.ts
  var ranking = {
    name: "ranking",
    options: ANSWER_OPTIONS,
    metrics: ["ndcg@10", "recall@100", "mrr", "map"].flatMap((name) => rankingMetric(name) ?? []),
    metricNamed: rankingMetric,
    metricAdvice: "Use `mrr`, `map`, or a metric with a cutoff: `ndcg@10`, `recall@100`, `precision@5` or `hit_rate@5`.",
    headline: "ndcg@10",
    defaultRules: headlineRules("ndcg@10", "recall@100 drop <= 0.01 + noise"),
    holdsItems: true,
    row: ["query", "queries"],
    item: ["relevant document", "relevant documents"],
    unanswered: "not found",
    headlines: ["ndcg@10", "recall@100", "mrr", "map"],
    sliceMetrics: ["ndcg@10", "recall@100"],
    titles: { map: "MAP" },
    score: "nDCG@10",
    reader: async () => (await import("./reading.js")).rankingReader
  };

  // src/data/row-losses.ts
  var rowLoss = ({ dataset: { answers, truth }, rows, model, at }, run) => {
    const [{ labels }, losses] = [model.runs[run], new Float64Array(rows.length)];
    for (let index2 = 0; index2 < rows.length; index2++)
      losses[index2] = answers.rowLoss(truth[rows[index2]], labels[at[index2]]);
    return losses;
  };

  // src/tasks/regression/answers.ts
  function valuesAt({ dataset }, codes, rows) {
    const [{ values: values2 }, picked] = [dataset.answers, new Float64Array(rows.length)];
    for (let index2 = 0; index2 < rows.length; index2++) picked[index2] = values2[codes[rows[index2]]];
    return picked;
  }
  var trueValue = (side) => valuesAt(side, side.dataset.truth, side.rows);
  var predictedValue = (side, run) => valuesAt(side, side.model.runs[run].labels, side.at);
  function samplesOf(side, run) {
    return [side.numbers(trueValue)[0], side.numbers(predictedValue)[run]];
  }

  // src/tasks/regression/metrics.ts
  function fromError(convert) {
    return (side, run) => {
      const [{ values: truth }, { values: prediction }] = samplesOf(side, run);
      const numbers3 = new Float64Array(truth.length);
      for (let index2 = 0; index2 < truth.length; index2++)
        numbers3[index2] = convert(prediction[index2] - truth[index2], truth[index2]);
      return numbers3;
    };
  }
  var error = fromError((each) => each);
  var squaredError = fromError((each) => each * each);
  var relativeError = fromError((each, truth) => Math.abs(each / truth));
  var definedRelativeError = (side, run) => samplesOf(side, run)[0].values.includes(0) ? null : relativeError(side, run);
  function scatterOf(x2, y2, weightAt) {
    let [total, meanX, meanY, xx, yy, xy] = [0, 0, 0, 0, 0, 0];
    for (let index2 = 0; index2 < x2.length; index2++) {
      const weight = weightAt(index2);
      if (weight === 0) continue;
      const dx = x2[index2] - meanX;
      const dy = y2[index2] - meanY;
      const share = weight * total / (total + weight);
      total += weight;
      meanX += dx * (weight / total);
      meanY += dy * (weight / total);
      xx += share * dx * dx;
      yy += share * dy * dy;
      xy += share * dx * dy;
    }
    return [xx, yy, xy];
  }
  function weightsOf({ weights }, copies) {
    return (index2) => (weights ? weights[index2] : 1) * (copies ? copies[index2] : 1);
  }
  var scatterSums = ({ side, run }, copies) => {
    const [truth, prediction] = samplesOf(side, run);
    const { sum: sum2 } = side.numbers(squaredError)[run].totals(copies);
    return termSums(side.size, ...scatterOf(truth.values, prediction.values, weightsOf(truth, copies)), sum2);
  };
  var correlation = ([xx, yy, xy]) => [xy, Math.sqrt(xx) * Math.sqrt(yy)];
  var trueRanks = /* @__PURE__ */ new WeakMap();
  function spearman({ side, run }, copies) {
    const [truth, prediction] = samplesOf(side, run);
    const known = cached(trueRanks, side.rows, () => /* @__PURE__ */ new WeakMap());
    const ranks = copies ? truth.ranks(copies) : cached(known, side.dataset, () => truth.ranks());
    return correlation(scatterOf(ranks, prediction.ranks(copies), weightsOf(truth, copies)));
  }
  function medianError({ side, run }, copies) {
    const errors = side.numbers(rowLoss)[run];
    const [low, high] = [0.5, errors.weights ? 0.5 + 2 * TOLERANCE : 0.5].map((share) => errors.quantile(share, copies));
    return low === null || high === null ? [0, 0] : [(low + high) / 2, 1];
  }
  function largestError({ side, run }) {
    return [side.numbers(rowLoss)[run].values.reduce((most, each) => Math.max(most, each), 0), 1];
  }
  var rootMean = ({ terms, total }) => [Math.sqrt(terms[0]), Math.sqrt(total)];
  var sizeOfMean = ({ terms, total }) => [Math.abs(terms[0]), total];
  var ERROR = { better: "lower", range: [0, Infinity], hasUnit: true };
  var CORRELATION = {
    better: "higher",
    range: [-1, 1],
    undefinedWhen: "the truth or the predictions never vary"
  };
  var BIAS = { name: "bias", title: "bias", formula: "mean of prediction \u2212 truth" };
  var REGRESSION_METRICS = [
    { name: "mae", title: "MAE", ...ERROR, formula: "mean absolute error", ...meanOf(rowLoss) },
    {
      name: "rmse",
      title: "RMSE",
      ...ERROR,
      formula: "\u221Amse",
      ...ofTerms(squaredError),
      number: { of: squaredError, statistic: "root-mean", share: 0 },
      fraction: rootMean
    },
    { name: "mse", title: "MSE", ...ERROR, formula: "mean squared error", ...meanOf(squaredError) },
    {
      name: "r2",
      title: "R\xB2",
      better: "higher",
      range: [-Infinity, 1],
      undefinedWhen: "there is only one row",
      formula: "1 \u2212 mse / variance of the truth",
      kind: "sums",
      sumsOf: scatterSums,
      // As in scikit-learn, a truth that never varies gives 1 if every prediction is exact, and otherwise 0.
      fraction: ({ terms: [spread, , , squares], total }) => spread > 0 ? [spread - squares, spread] : [Number(squares === 0), Number(total > 1)]
    },
    {
      name: "mape",
      title: "MAPE",
      better: "lower",
      range: [0, Infinity],
      undefinedWhen: "a true value is 0",
      formula: "mean of abs(error / truth), as a fraction",
      ...meanOf(definedRelativeError)
    },
    {
      name: "median_ae",
      title: "median absolute error",
      ...ERROR,
      formula: "median absolute error",
      ...quantileOf(rowLoss, 0.5),
      fraction: medianError
    },
    {
      name: "max_error",
      title: "largest error",
      ...ERROR,
      formula: "largest absolute error, whatever its weight",
      ...quantileOf(rowLoss, 1),
      fraction: largestError
    },
    {
      ...BIAS,
      better: "neither",
      range: [-Infinity, Infinity],
      hasUnit: true,
      ...meanOf(error),
      compared: { ...BIAS, title: "the size of the bias", ...ERROR, ...ofTerms(error), fraction: sizeOfMean }
    },
    {
      name: "pearson",
      title: "Pearson\u2019s r",
      ...CORRELATION,
      formula: "correlation of truth and prediction",
      kind: "sums",
      sumsOf: scatterSums,
      fraction: ({ terms }) => correlation(terms)
    },
    {
      name: "spearman",
      title: "Spearman\u2019s rho",
      ...CORRELATION,
      formula: "correlation of their ranks, with ties averaged",
      kind: "ranked",
      fraction: spearman
    }
  ];
  var percentiles = /* @__PURE__ */ new Map();
  function errorPercentile(name) {
    const [, percentile2 = ""] = /^(p.+)_ae$/.exec(name) ?? [];
    const share = shareNamed(percentile2);
    if (share === void 0) return void 0;
    const title = `${percentile2} of the absolute error`;
    return cached(percentiles, name, () => ({ name, title, ...ERROR, formula: title, ...quantileOf(rowLoss, share) }));
  }

  // src/tasks/regression/task.ts
  var regression = {
    name: "regression",
    options: [...ANSWER_OPTIONS, "extract"],
    metrics: REGRESSION_METRICS,
    metricNamed: errorPercentile,
    metricAdvice: "Use `mae`, `rmse` or `r2`.",
    headline: "mae",
    defaultRules: [
      "mae rise <= 2% of baseline + noise",
      "rmse rise <= 2% of baseline + noise",
      "mae rise <= 5% of baseline + noise from best",
      "mae rise <= 10% of baseline + noise anywhere"
    ],
    // Where the truth is mostly 0, a useful model may be ahead in RMSE alone.
    chanceMetrics: ["mae", "rmse"],
    ...ROW_NOUNS,
    loss: "error",
    headlines: ["mae", "rmse", "r2", "bias"],
    sliceMetrics: ["mae", "bias"],
    reader: async () => (await import("./reading.js")).regressionReader
  };

  // src/tasks/single-label/task.ts
  var singleLabel = {
    name: "single-label",
    options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, ...SCORE_OPTIONS, "extract", "confusion-matrix", "costs"],
    metrics: labelMetrics(ONE_LABEL_METRICS, PROBABILITY_METRICS),
    metricNamed: (name) => {
      const top2 = /^top_([1-9]\d{0,4})_accuracy$/.exec(name);
      return top2 ? topAccuracy(Number(top2[1])) : void 0;
    },
    metricAdvice: "Use `accuracy` or `macro_f1`.",
    headline: "accuracy",
    defaultRules: classRules("accuracy", ...SCORE_RULES),
    ...ROW_NOUNS,
    headlines: ["accuracy", "macro_f1", "mcc", "expected_cost", "coverage", "selective_accuracy", "macro_roc_auc"],
    classesLead: true,
    sliceMetrics: ["accuracy", "macro_f1"],
    matrix: "counts",
    reader: async () => (await import("./reading.js")).singleLabelReader
  };

  // src/tasks/spans/task.ts
  var spans2 = {
    name: "spans",
    options: [...ANSWER_OPTIONS, ...LABEL_OPTIONS, "extract", "iou"],
    metrics: ITEM_METRICS,
    metricAdvice: "Use `micro_f1`, or the recall or precision of a class.",
    headline: "micro_f1",
    defaultRules: classRules("micro_f1"),
    holdsItems: true,
    row: ["sentence", "sentences"],
    item: ["entity", "entities"],
    unanswered: "missed",
    headlines: ["micro_f1", "micro_precision", "micro_recall", "macro_f1"],
    sliceMetrics: ["micro_f1", "macro_f1"],
    matrix: "counts",
    noPrediction: "(missed)",
    noTruth: "(extra)",
    reader: async (settings) => (await import("./reading.js")).spansModule(settings)
  };

  // src/tasks/tasks.ts
  var TASKS = Object.values(all_exports).sort((a2, b) => TASK_NAMES.indexOf(a2.name) - TASK_NAMES.indexOf(b.name));
  function taskOf({ task }) {
    return TASKS.find(({ name }) => name === task) ?? TASKS[0];
  }
  function metricsOf({ metrics: metrics3, holdsItems }) {
    const hasClasses = metrics3.some(({ ofClass }) => ofClass);
    return [...metrics3, ROWS, ...holdsItems ? [ITEMS] : [], ...hasClasses ? [SUPPORT] : []];
  }
  var byName = /* @__PURE__ */ new Map();
  var inAnyTask = { overall: /* @__PURE__ */ new Map(), class: /* @__PURE__ */ new Map() };
  var keyOf = (name, isOfClass = false) => `${isOfClass} ${name}`;
  function findMetric(name, scope, task) {
    const inAny = () => TASKS.reduce((found, each) => found ?? findMetric(name, scope, each), void 0);
    if (!task) return cached(inAnyTask[scope], name, () => [inAny()])[0];
    const index2 = () => new Map(metricsOf(task).map((metric) => [keyOf(metric.name, metric.ofClass), metric]));
    const wanted = name.replace(
      /^(macro_|weighted_|micro_)?(.*)$/,
      (_, average = "", rest) => average + (ALIASES.get(rest) ?? rest)
    );
    const listed2 = cached(byName, task.name, index2).get(keyOf(wanted, scope === "class"));
    return listed2 ?? (scope === "overall" ? task.metricNamed?.(name) : void 0);
  }

  // src/result/metric-words.ts
  function describeMetric(name, scope = "overall") {
    const [, word, column2] = /^([^[]+)\[(.*)\]$/s.exec(name) ?? [];
    if (word) return metricOfColumn(word, column2);
    return findMetric(name, scope) ?? findMetric(name, scope === "class" ? "overall" : "class");
  }
  function kindOfMetric(name) {
    const metric = describeMetric(name);
    return metric?.isOfTestSet ? "count" : metric?.hasUnit ? "value" : "share";
  }
  function betterWay(metric, form) {
    if (form?.disparity) return form.disparity === "gap" ? "lower" : "higher";
    const { better = "neither", column: column2 } = describeMetric(metric) ?? {};
    if (better !== "neither") return better;
    if (!form || column2 === void 0) return void 0;
    const isLowerBound = form.operator.startsWith(">");
    return (form.change ? form.change === "rise" === isLowerBound : isLowerBound) ? "higher" : "lower";
  }
  function metricTitle(name, scope) {
    return findMetric(name, scope)?.title ?? quote(name);
  }
  function numberText(value2, kind, ...gaps) {
    const writers = {
      count: formatCount,
      // Two compared values must not read alike, but six decimals are enough.
      share: (share) => decimal(share, Math.min(6, Math.max(3, ...gaps.map((gap) => digitsToShow(gap))))),
      percent
    };
    return (writers[kind]?.(value2) ?? significant(value2, ...gaps)).replace(/^-/, "\u2212");
  }
  function signedText(change, kind) {
    return !change || kind === "share" ? signed(change) : `${change < 0 ? "" : "+"}${numberText(change, kind)}`;
  }
  function changeText(metric, change) {
    return signedText(change, kindOfMetric(metric));
  }

  // src/report/table.ts
  function leftOut(shown, all) {
    return all > shown ? [small(`${formatCount(all - shown)} more are in the JSON result.`)] : [];
  }
  function tableOf(all, columns2, { name, most = Infinity, hasFailed } = {}) {
    if (all.length === 0) return [];
    const shown = all.slice(0, most);
    const filled = columns2.flatMap((column2) => column2 || []).map(({ cell: cell2, ...column2 }) => ({ column: column2, cells: shown.map(cell2) })).filter(({ cells }) => cells.some((cell2) => cell2 !== void 0));
    const rows = shown.map((_, row) => filled.map(({ cells }) => cells[row] === void 0 ? [] : cells[row]));
    const failed = hasFailed && shown.map(hasFailed);
    return [
      { kind: "table", name, columns: filled.map(({ column: column2 }) => column2), rows, failed },
      ...leftOut(most, all.length)
    ];
  }
  function table(left2, titles, rows, kind = "value") {
    return { kind: "table", columns: titles.map((title, at) => ({ title, kind: at < left2 ? "text" : kind })), rows };
  }
  function holdsWords({ kind }) {
    return kind === "text" || kind === "quoted";
  }
  function figureOf(cell2) {
    if (Array.isArray(cell2)) return { value: null, shown: cell2 };
    return typeof cell2 === "object" && cell2 !== null ? cell2 : { value: cell2 };
  }
  function hasMoved(change) {
    return Math.abs(change ?? 0) > TOLERANCE;
  }
  function toneOf(change, better) {
    if (!hasMoved(change) || !better) return null;
    return change > 0 === (better === "higher") ? "better" : "worse";
  }
  function changePieces(change, metric, form, inWords = false) {
    const tone = toneOf(change, betterWay(metric, form));
    return [{ change: changeText(metric, change) + (inWords && tone ? ` ${tone}` : ""), tone }];
  }
  var LONGEST_QUOTE = 400;
  function valueLine({ value: value2, strong }, { kind, better, empty: empty3 }) {
    if (value2 === null || value2 === "" && kind === "quoted") return empty3 ?? (kind === "quoted" ? quote("") : "\u2013");
    if (typeof value2 === "number" && kind === "change")
      return [{ change: signedText(value2, kind), tone: toneOf(value2, better) }];
    const written = kind === "quoted" ? quote(String(value2), LONGEST_QUOTE) : typeof value2 === "number" ? numberText(value2, kind) : value2;
    return strong ? [{ strong: written }] : written;
  }
  function cellLine(cell2, column2) {
    const figure2 = figureOf(cell2);
    const { shown = valueLine(figure2, column2), change, mark } = figure2;
    return [
      ...piecesOf(shown),
      ...hasMoved(change) ? [{ aside: signedText(change, column2.kind), tone: toneOf(change, column2.better) }] : [],
      ...mark ? [mark] : []
    ];
  }

  // node_modules/csv-stringify/dist/esm/sync.js
  var global$1 = typeof global !== "undefined" ? global : typeof self !== "undefined" ? self : typeof window !== "undefined" ? window : {};
  var lookup = [];
  var revLookup = [];
  var Arr = typeof Uint8Array !== "undefined" ? Uint8Array : Array;
  var inited = false;
  function init() {
    inited = true;
    var code = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (var i = 0, len = code.length; i < len; ++i) {
      lookup[i] = code[i];
      revLookup[code.charCodeAt(i)] = i;
    }
    revLookup["-".charCodeAt(0)] = 62;
    revLookup["_".charCodeAt(0)] = 63;
  }
  function toByteArray(b64) {
    if (!inited) {
      init();
    }
    var i, j, l, tmp, placeHolders, arr;
    var len = b64.length;
    if (len % 4 > 0) {
      throw new Error("Invalid string. Length must be a multiple of 4");
    }
    placeHolders = b64[len - 2] === "=" ? 2 : b64[len - 1] === "=" ? 1 : 0;
    arr = new Arr(len * 3 / 4 - placeHolders);
    l = placeHolders > 0 ? len - 4 : len;
    var L = 0;
    for (i = 0, j = 0; i < l; i += 4, j += 3) {
      tmp = revLookup[b64.charCodeAt(i)] << 18 | revLookup[b64.charCodeAt(i + 1)] << 12 | revLookup[b64.charCodeAt(i + 2)] << 6 | revLookup[b64.charCodeAt(i + 3)];
      arr[L++] = tmp >> 16 & 255;
      arr[L++] = tmp >> 8 & 255;
      arr[L++] = tmp & 255;
    }
    if (placeHolders === 2) {
      tmp = revLookup[b64.charCodeAt(i)] << 2 | revLookup[b64.charCodeAt(i + 1)] >> 4;
      arr[L++] = tmp & 255;
    } else if (placeHolders === 1) {
      tmp = revLookup[b64.charCodeAt(i)] << 10 | revLookup[b64.charCodeAt(i + 1)] << 4 | revLookup[b64.charCodeAt(i + 2)] >> 2;
      arr[L++] = tmp >> 8 & 255;
      arr[L++] = tmp & 255;
    }
    return arr;
  }
  function tripletToBase64(num) {
    return lookup[num >> 18 & 63] + lookup[num >> 12 & 63] + lookup[num >> 6 & 63] + lookup[num & 63];
  }
  function encodeChunk(uint8, start, end) {
    var tmp;
    var output = [];
    for (var i = start; i < end; i += 3) {
      tmp = (uint8[i] << 16) + (uint8[i + 1] << 8) + uint8[i + 2];
      output.push(tripletToBase64(tmp));
    }
    return output.join("");
  }
  function fromByteArray(uint8) {
    if (!inited) {
      init();
    }
    var tmp;
    var len = uint8.length;
    var extraBytes = len % 3;
    var output = "";
    var parts = [];
    var maxChunkLength = 16383;
    for (var i = 0, len2 = len - extraBytes; i < len2; i += maxChunkLength) {
      parts.push(encodeChunk(uint8, i, i + maxChunkLength > len2 ? len2 : i + maxChunkLength));
    }
    if (extraBytes === 1) {
      tmp = uint8[len - 1];
      output += lookup[tmp >> 2];
      output += lookup[tmp << 4 & 63];
      output += "==";
    } else if (extraBytes === 2) {
      tmp = (uint8[len - 2] << 8) + uint8[len - 1];
      output += lookup[tmp >> 10];
      output += lookup[tmp >> 4 & 63];
      output += lookup[tmp << 2 & 63];
      output += "=";
    }
    parts.push(output);
    return parts.join("");
  }
  function read(buffer, offset2, isLE, mLen, nBytes) {
    var e, m;
    var eLen = nBytes * 8 - mLen - 1;
    var eMax = (1 << eLen) - 1;
    var eBias = eMax >> 1;
    var nBits = -7;
    var i = isLE ? nBytes - 1 : 0;
    var d = isLE ? -1 : 1;
    var s2 = buffer[offset2 + i];
    i += d;
    e = s2 & (1 << -nBits) - 1;
    s2 >>= -nBits;
    nBits += eLen;
    for (; nBits > 0; e = e * 256 + buffer[offset2 + i], i += d, nBits -= 8) {
    }
    m = e & (1 << -nBits) - 1;
    e >>= -nBits;
    nBits += mLen;
    for (; nBits > 0; m = m * 256 + buffer[offset2 + i], i += d, nBits -= 8) {
    }
    if (e === 0) {
      e = 1 - eBias;
    } else if (e === eMax) {
      return m ? NaN : (s2 ? -1 : 1) * Infinity;
    } else {
      m = m + Math.pow(2, mLen);
      e = e - eBias;
    }
    return (s2 ? -1 : 1) * m * Math.pow(2, e - mLen);
  }
  function write(buffer, value2, offset2, isLE, mLen, nBytes) {
    var e, m, c3;
    var eLen = nBytes * 8 - mLen - 1;
    var eMax = (1 << eLen) - 1;
    var eBias = eMax >> 1;
    var rt = mLen === 23 ? Math.pow(2, -24) - Math.pow(2, -77) : 0;
    var i = isLE ? 0 : nBytes - 1;
    var d = isLE ? 1 : -1;
    var s2 = value2 < 0 || value2 === 0 && 1 / value2 < 0 ? 1 : 0;
    value2 = Math.abs(value2);
    if (isNaN(value2) || value2 === Infinity) {
      m = isNaN(value2) ? 1 : 0;
      e = eMax;
    } else {
      e = Math.floor(Math.log(value2) / Math.LN2);
      if (value2 * (c3 = Math.pow(2, -e)) < 1) {
        e--;
        c3 *= 2;
      }
      if (e + eBias >= 1) {
        value2 += rt / c3;
      } else {
        value2 += rt * Math.pow(2, 1 - eBias);
      }
      if (value2 * c3 >= 2) {
        e++;
        c3 /= 2;
      }
      if (e + eBias >= eMax) {
        m = 0;
        e = eMax;
      } else if (e + eBias >= 1) {
        m = (value2 * c3 - 1) * Math.pow(2, mLen);
        e = e + eBias;
      } else {
        m = value2 * Math.pow(2, eBias - 1) * Math.pow(2, mLen);
        e = 0;
      }
    }
    for (; mLen >= 8; buffer[offset2 + i] = m & 255, i += d, m /= 256, mLen -= 8) {
    }
    e = e << mLen | m;
    eLen += mLen;
    for (; eLen > 0; buffer[offset2 + i] = e & 255, i += d, e /= 256, eLen -= 8) {
    }
    buffer[offset2 + i - d] |= s2 * 128;
  }
  var toString = {}.toString;
  var isArray2 = Array.isArray || function(arr) {
    return toString.call(arr) == "[object Array]";
  };
  var INSPECT_MAX_BYTES = 50;
  Buffer2.TYPED_ARRAY_SUPPORT = global$1.TYPED_ARRAY_SUPPORT !== void 0 ? global$1.TYPED_ARRAY_SUPPORT : true;
  kMaxLength();
  function kMaxLength() {
    return Buffer2.TYPED_ARRAY_SUPPORT ? 2147483647 : 1073741823;
  }
  function createBuffer(that, length2) {
    if (kMaxLength() < length2) {
      throw new RangeError("Invalid typed array length");
    }
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      that = new Uint8Array(length2);
      that.__proto__ = Buffer2.prototype;
    } else {
      if (that === null) {
        that = new Buffer2(length2);
      }
      that.length = length2;
    }
    return that;
  }
  function Buffer2(arg, encodingOrOffset, length2) {
    if (!Buffer2.TYPED_ARRAY_SUPPORT && !(this instanceof Buffer2)) {
      return new Buffer2(arg, encodingOrOffset, length2);
    }
    if (typeof arg === "number") {
      if (typeof encodingOrOffset === "string") {
        throw new Error(
          "If encoding is specified then the first argument must be a string"
        );
      }
      return allocUnsafe(this, arg);
    }
    return from(this, arg, encodingOrOffset, length2);
  }
  Buffer2.poolSize = 8192;
  Buffer2._augment = function(arr) {
    arr.__proto__ = Buffer2.prototype;
    return arr;
  };
  function from(that, value2, encodingOrOffset, length2) {
    if (typeof value2 === "number") {
      throw new TypeError('"value" argument must not be a number');
    }
    if (typeof ArrayBuffer !== "undefined" && value2 instanceof ArrayBuffer) {
      return fromArrayBuffer(that, value2, encodingOrOffset, length2);
    }
    if (typeof value2 === "string") {
      return fromString(that, value2, encodingOrOffset);
    }
    return fromObject(that, value2);
  }
  Buffer2.from = function(value2, encodingOrOffset, length2) {
    return from(null, value2, encodingOrOffset, length2);
  };
  if (Buffer2.TYPED_ARRAY_SUPPORT) {
    Buffer2.prototype.__proto__ = Uint8Array.prototype;
    Buffer2.__proto__ = Uint8Array;
    if (typeof Symbol !== "undefined" && Symbol.species && Buffer2[Symbol.species] === Buffer2) ;
  }
  function assertSize(size) {
    if (typeof size !== "number") {
      throw new TypeError('"size" argument must be a number');
    } else if (size < 0) {
      throw new RangeError('"size" argument must not be negative');
    }
  }
  function alloc(that, size, fill2, encoding) {
    assertSize(size);
    if (size <= 0) {
      return createBuffer(that, size);
    }
    if (fill2 !== void 0) {
      return typeof encoding === "string" ? createBuffer(that, size).fill(fill2, encoding) : createBuffer(that, size).fill(fill2);
    }
    return createBuffer(that, size);
  }
  Buffer2.alloc = function(size, fill2, encoding) {
    return alloc(null, size, fill2, encoding);
  };
  function allocUnsafe(that, size) {
    assertSize(size);
    that = createBuffer(that, size < 0 ? 0 : checked(size) | 0);
    if (!Buffer2.TYPED_ARRAY_SUPPORT) {
      for (var i = 0; i < size; ++i) {
        that[i] = 0;
      }
    }
    return that;
  }
  Buffer2.allocUnsafe = function(size) {
    return allocUnsafe(null, size);
  };
  Buffer2.allocUnsafeSlow = function(size) {
    return allocUnsafe(null, size);
  };
  function fromString(that, string3, encoding) {
    if (typeof encoding !== "string" || encoding === "") {
      encoding = "utf8";
    }
    if (!Buffer2.isEncoding(encoding)) {
      throw new TypeError('"encoding" must be a valid string encoding');
    }
    var length2 = byteLength(string3, encoding) | 0;
    that = createBuffer(that, length2);
    var actual = that.write(string3, encoding);
    if (actual !== length2) {
      that = that.slice(0, actual);
    }
    return that;
  }
  function fromArrayLike(that, array4) {
    var length2 = array4.length < 0 ? 0 : checked(array4.length) | 0;
    that = createBuffer(that, length2);
    for (var i = 0; i < length2; i += 1) {
      that[i] = array4[i] & 255;
    }
    return that;
  }
  function fromArrayBuffer(that, array4, byteOffset, length2) {
    array4.byteLength;
    if (byteOffset < 0 || array4.byteLength < byteOffset) {
      throw new RangeError("'offset' is out of bounds");
    }
    if (array4.byteLength < byteOffset + (length2 || 0)) {
      throw new RangeError("'length' is out of bounds");
    }
    if (byteOffset === void 0 && length2 === void 0) {
      array4 = new Uint8Array(array4);
    } else if (length2 === void 0) {
      array4 = new Uint8Array(array4, byteOffset);
    } else {
      array4 = new Uint8Array(array4, byteOffset, length2);
    }
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      that = array4;
      that.__proto__ = Buffer2.prototype;
    } else {
      that = fromArrayLike(that, array4);
    }
    return that;
  }
  function fromObject(that, obj) {
    if (internalIsBuffer(obj)) {
      var len = checked(obj.length) | 0;
      that = createBuffer(that, len);
      if (that.length === 0) {
        return that;
      }
      obj.copy(that, 0, 0, len);
      return that;
    }
    if (obj) {
      if (typeof ArrayBuffer !== "undefined" && obj.buffer instanceof ArrayBuffer || "length" in obj) {
        if (typeof obj.length !== "number" || isnan(obj.length)) {
          return createBuffer(that, 0);
        }
        return fromArrayLike(that, obj);
      }
      if (obj.type === "Buffer" && isArray2(obj.data)) {
        return fromArrayLike(that, obj.data);
      }
    }
    throw new TypeError("First argument must be a string, Buffer, ArrayBuffer, Array, or array-like object.");
  }
  function checked(length2) {
    if (length2 >= kMaxLength()) {
      throw new RangeError("Attempt to allocate Buffer larger than maximum size: 0x" + kMaxLength().toString(16) + " bytes");
    }
    return length2 | 0;
  }
  Buffer2.isBuffer = isBuffer;
  function internalIsBuffer(b) {
    return !!(b != null && b._isBuffer);
  }
  Buffer2.compare = function compare(a2, b) {
    if (!internalIsBuffer(a2) || !internalIsBuffer(b)) {
      throw new TypeError("Arguments must be Buffers");
    }
    if (a2 === b) return 0;
    var x2 = a2.length;
    var y2 = b.length;
    for (var i = 0, len = Math.min(x2, y2); i < len; ++i) {
      if (a2[i] !== b[i]) {
        x2 = a2[i];
        y2 = b[i];
        break;
      }
    }
    if (x2 < y2) return -1;
    if (y2 < x2) return 1;
    return 0;
  };
  Buffer2.isEncoding = function isEncoding(encoding) {
    switch (String(encoding).toLowerCase()) {
      case "hex":
      case "utf8":
      case "utf-8":
      case "ascii":
      case "latin1":
      case "binary":
      case "base64":
      case "ucs2":
      case "ucs-2":
      case "utf16le":
      case "utf-16le":
        return true;
      default:
        return false;
    }
  };
  Buffer2.concat = function concat(list, length2) {
    if (!isArray2(list)) {
      throw new TypeError('"list" argument must be an Array of Buffers');
    }
    if (list.length === 0) {
      return Buffer2.alloc(0);
    }
    var i;
    if (length2 === void 0) {
      length2 = 0;
      for (i = 0; i < list.length; ++i) {
        length2 += list[i].length;
      }
    }
    var buffer = Buffer2.allocUnsafe(length2);
    var pos = 0;
    for (i = 0; i < list.length; ++i) {
      var buf = list[i];
      if (!internalIsBuffer(buf)) {
        throw new TypeError('"list" argument must be an Array of Buffers');
      }
      buf.copy(buffer, pos);
      pos += buf.length;
    }
    return buffer;
  };
  function byteLength(string3, encoding) {
    if (internalIsBuffer(string3)) {
      return string3.length;
    }
    if (typeof ArrayBuffer !== "undefined" && typeof ArrayBuffer.isView === "function" && (ArrayBuffer.isView(string3) || string3 instanceof ArrayBuffer)) {
      return string3.byteLength;
    }
    if (typeof string3 !== "string") {
      string3 = "" + string3;
    }
    var len = string3.length;
    if (len === 0) return 0;
    var loweredCase = false;
    for (; ; ) {
      switch (encoding) {
        case "ascii":
        case "latin1":
        case "binary":
          return len;
        case "utf8":
        case "utf-8":
        case void 0:
          return utf8ToBytes(string3).length;
        case "ucs2":
        case "ucs-2":
        case "utf16le":
        case "utf-16le":
          return len * 2;
        case "hex":
          return len >>> 1;
        case "base64":
          return base64ToBytes(string3).length;
        default:
          if (loweredCase) return utf8ToBytes(string3).length;
          encoding = ("" + encoding).toLowerCase();
          loweredCase = true;
      }
    }
  }
  Buffer2.byteLength = byteLength;
  function slowToString(encoding, start, end) {
    var loweredCase = false;
    if (start === void 0 || start < 0) {
      start = 0;
    }
    if (start > this.length) {
      return "";
    }
    if (end === void 0 || end > this.length) {
      end = this.length;
    }
    if (end <= 0) {
      return "";
    }
    end >>>= 0;
    start >>>= 0;
    if (end <= start) {
      return "";
    }
    if (!encoding) encoding = "utf8";
    while (true) {
      switch (encoding) {
        case "hex":
          return hexSlice(this, start, end);
        case "utf8":
        case "utf-8":
          return utf8Slice(this, start, end);
        case "ascii":
          return asciiSlice(this, start, end);
        case "latin1":
        case "binary":
          return latin1Slice(this, start, end);
        case "base64":
          return base64Slice(this, start, end);
        case "ucs2":
        case "ucs-2":
        case "utf16le":
        case "utf-16le":
          return utf16leSlice(this, start, end);
        default:
          if (loweredCase) throw new TypeError("Unknown encoding: " + encoding);
          encoding = (encoding + "").toLowerCase();
          loweredCase = true;
      }
    }
  }
  Buffer2.prototype._isBuffer = true;
  function swap2(b, n, m) {
    var i = b[n];
    b[n] = b[m];
    b[m] = i;
  }
  Buffer2.prototype.swap16 = function swap16() {
    var len = this.length;
    if (len % 2 !== 0) {
      throw new RangeError("Buffer size must be a multiple of 16-bits");
    }
    for (var i = 0; i < len; i += 2) {
      swap2(this, i, i + 1);
    }
    return this;
  };
  Buffer2.prototype.swap32 = function swap32() {
    var len = this.length;
    if (len % 4 !== 0) {
      throw new RangeError("Buffer size must be a multiple of 32-bits");
    }
    for (var i = 0; i < len; i += 4) {
      swap2(this, i, i + 3);
      swap2(this, i + 1, i + 2);
    }
    return this;
  };
  Buffer2.prototype.swap64 = function swap64() {
    var len = this.length;
    if (len % 8 !== 0) {
      throw new RangeError("Buffer size must be a multiple of 64-bits");
    }
    for (var i = 0; i < len; i += 8) {
      swap2(this, i, i + 7);
      swap2(this, i + 1, i + 6);
      swap2(this, i + 2, i + 5);
      swap2(this, i + 3, i + 4);
    }
    return this;
  };
  Buffer2.prototype.toString = function toString2() {
    var length2 = this.length | 0;
    if (length2 === 0) return "";
    if (arguments.length === 0) return utf8Slice(this, 0, length2);
    return slowToString.apply(this, arguments);
  };
  Buffer2.prototype.equals = function equals(b) {
    if (!internalIsBuffer(b)) throw new TypeError("Argument must be a Buffer");
    if (this === b) return true;
    return Buffer2.compare(this, b) === 0;
  };
  Buffer2.prototype.inspect = function inspect() {
    var str = "";
    var max2 = INSPECT_MAX_BYTES;
    if (this.length > 0) {
      str = this.toString("hex", 0, max2).match(/.{2}/g).join(" ");
      if (this.length > max2) str += " ... ";
    }
    return "<Buffer " + str + ">";
  };
  Buffer2.prototype.compare = function compare2(target, start, end, thisStart, thisEnd) {
    if (!internalIsBuffer(target)) {
      throw new TypeError("Argument must be a Buffer");
    }
    if (start === void 0) {
      start = 0;
    }
    if (end === void 0) {
      end = target ? target.length : 0;
    }
    if (thisStart === void 0) {
      thisStart = 0;
    }
    if (thisEnd === void 0) {
      thisEnd = this.length;
    }
    if (start < 0 || end > target.length || thisStart < 0 || thisEnd > this.length) {
      throw new RangeError("out of range index");
    }
    if (thisStart >= thisEnd && start >= end) {
      return 0;
    }
    if (thisStart >= thisEnd) {
      return -1;
    }
    if (start >= end) {
      return 1;
    }
    start >>>= 0;
    end >>>= 0;
    thisStart >>>= 0;
    thisEnd >>>= 0;
    if (this === target) return 0;
    var x2 = thisEnd - thisStart;
    var y2 = end - start;
    var len = Math.min(x2, y2);
    var thisCopy = this.slice(thisStart, thisEnd);
    var targetCopy = target.slice(start, end);
    for (var i = 0; i < len; ++i) {
      if (thisCopy[i] !== targetCopy[i]) {
        x2 = thisCopy[i];
        y2 = targetCopy[i];
        break;
      }
    }
    if (x2 < y2) return -1;
    if (y2 < x2) return 1;
    return 0;
  };
  function bidirectionalIndexOf(buffer, val, byteOffset, encoding, dir) {
    if (buffer.length === 0) return -1;
    if (typeof byteOffset === "string") {
      encoding = byteOffset;
      byteOffset = 0;
    } else if (byteOffset > 2147483647) {
      byteOffset = 2147483647;
    } else if (byteOffset < -2147483648) {
      byteOffset = -2147483648;
    }
    byteOffset = +byteOffset;
    if (isNaN(byteOffset)) {
      byteOffset = dir ? 0 : buffer.length - 1;
    }
    if (byteOffset < 0) byteOffset = buffer.length + byteOffset;
    if (byteOffset >= buffer.length) {
      if (dir) return -1;
      else byteOffset = buffer.length - 1;
    } else if (byteOffset < 0) {
      if (dir) byteOffset = 0;
      else return -1;
    }
    if (typeof val === "string") {
      val = Buffer2.from(val, encoding);
    }
    if (internalIsBuffer(val)) {
      if (val.length === 0) {
        return -1;
      }
      return arrayIndexOf(buffer, val, byteOffset, encoding, dir);
    } else if (typeof val === "number") {
      val = val & 255;
      if (Buffer2.TYPED_ARRAY_SUPPORT && typeof Uint8Array.prototype.indexOf === "function") {
        if (dir) {
          return Uint8Array.prototype.indexOf.call(buffer, val, byteOffset);
        } else {
          return Uint8Array.prototype.lastIndexOf.call(buffer, val, byteOffset);
        }
      }
      return arrayIndexOf(buffer, [val], byteOffset, encoding, dir);
    }
    throw new TypeError("val must be string, number or Buffer");
  }
  function arrayIndexOf(arr, val, byteOffset, encoding, dir) {
    var indexSize = 1;
    var arrLength = arr.length;
    var valLength = val.length;
    if (encoding !== void 0) {
      encoding = String(encoding).toLowerCase();
      if (encoding === "ucs2" || encoding === "ucs-2" || encoding === "utf16le" || encoding === "utf-16le") {
        if (arr.length < 2 || val.length < 2) {
          return -1;
        }
        indexSize = 2;
        arrLength /= 2;
        valLength /= 2;
        byteOffset /= 2;
      }
    }
    function read2(buf, i2) {
      if (indexSize === 1) {
        return buf[i2];
      } else {
        return buf.readUInt16BE(i2 * indexSize);
      }
    }
    var i;
    if (dir) {
      var foundIndex = -1;
      for (i = byteOffset; i < arrLength; i++) {
        if (read2(arr, i) === read2(val, foundIndex === -1 ? 0 : i - foundIndex)) {
          if (foundIndex === -1) foundIndex = i;
          if (i - foundIndex + 1 === valLength) return foundIndex * indexSize;
        } else {
          if (foundIndex !== -1) i -= i - foundIndex;
          foundIndex = -1;
        }
      }
    } else {
      if (byteOffset + valLength > arrLength) byteOffset = arrLength - valLength;
      for (i = byteOffset; i >= 0; i--) {
        var found = true;
        for (var j = 0; j < valLength; j++) {
          if (read2(arr, i + j) !== read2(val, j)) {
            found = false;
            break;
          }
        }
        if (found) return i;
      }
    }
    return -1;
  }
  Buffer2.prototype.includes = function includes(val, byteOffset, encoding) {
    return this.indexOf(val, byteOffset, encoding) !== -1;
  };
  Buffer2.prototype.indexOf = function indexOf2(val, byteOffset, encoding) {
    return bidirectionalIndexOf(this, val, byteOffset, encoding, true);
  };
  Buffer2.prototype.lastIndexOf = function lastIndexOf(val, byteOffset, encoding) {
    return bidirectionalIndexOf(this, val, byteOffset, encoding, false);
  };
  function hexWrite(buf, string3, offset2, length2) {
    offset2 = Number(offset2) || 0;
    var remaining = buf.length - offset2;
    if (!length2) {
      length2 = remaining;
    } else {
      length2 = Number(length2);
      if (length2 > remaining) {
        length2 = remaining;
      }
    }
    var strLen = string3.length;
    if (strLen % 2 !== 0) throw new TypeError("Invalid hex string");
    if (length2 > strLen / 2) {
      length2 = strLen / 2;
    }
    for (var i = 0; i < length2; ++i) {
      var parsed = parseInt(string3.substr(i * 2, 2), 16);
      if (isNaN(parsed)) return i;
      buf[offset2 + i] = parsed;
    }
    return i;
  }
  function utf8Write(buf, string3, offset2, length2) {
    return blitBuffer(utf8ToBytes(string3, buf.length - offset2), buf, offset2, length2);
  }
  function asciiWrite(buf, string3, offset2, length2) {
    return blitBuffer(asciiToBytes(string3), buf, offset2, length2);
  }
  function latin1Write(buf, string3, offset2, length2) {
    return asciiWrite(buf, string3, offset2, length2);
  }
  function base64Write(buf, string3, offset2, length2) {
    return blitBuffer(base64ToBytes(string3), buf, offset2, length2);
  }
  function ucs2Write(buf, string3, offset2, length2) {
    return blitBuffer(utf16leToBytes(string3, buf.length - offset2), buf, offset2, length2);
  }
  Buffer2.prototype.write = function write2(string3, offset2, length2, encoding) {
    if (offset2 === void 0) {
      encoding = "utf8";
      length2 = this.length;
      offset2 = 0;
    } else if (length2 === void 0 && typeof offset2 === "string") {
      encoding = offset2;
      length2 = this.length;
      offset2 = 0;
    } else if (isFinite(offset2)) {
      offset2 = offset2 | 0;
      if (isFinite(length2)) {
        length2 = length2 | 0;
        if (encoding === void 0) encoding = "utf8";
      } else {
        encoding = length2;
        length2 = void 0;
      }
    } else {
      throw new Error(
        "Buffer.write(string, encoding, offset[, length]) is no longer supported"
      );
    }
    var remaining = this.length - offset2;
    if (length2 === void 0 || length2 > remaining) length2 = remaining;
    if (string3.length > 0 && (length2 < 0 || offset2 < 0) || offset2 > this.length) {
      throw new RangeError("Attempt to write outside buffer bounds");
    }
    if (!encoding) encoding = "utf8";
    var loweredCase = false;
    for (; ; ) {
      switch (encoding) {
        case "hex":
          return hexWrite(this, string3, offset2, length2);
        case "utf8":
        case "utf-8":
          return utf8Write(this, string3, offset2, length2);
        case "ascii":
          return asciiWrite(this, string3, offset2, length2);
        case "latin1":
        case "binary":
          return latin1Write(this, string3, offset2, length2);
        case "base64":
          return base64Write(this, string3, offset2, length2);
        case "ucs2":
        case "ucs-2":
        case "utf16le":
        case "utf-16le":
          return ucs2Write(this, string3, offset2, length2);
        default:
          if (loweredCase) throw new TypeError("Unknown encoding: " + encoding);
          encoding = ("" + encoding).toLowerCase();
          loweredCase = true;
      }
    }
  };
  Buffer2.prototype.toJSON = function toJSON() {
    return {
      type: "Buffer",
      data: Array.prototype.slice.call(this._arr || this, 0)
    };
  };
  function base64Slice(buf, start, end) {
    if (start === 0 && end === buf.length) {
      return fromByteArray(buf);
    } else {
      return fromByteArray(buf.slice(start, end));
    }
  }
  function utf8Slice(buf, start, end) {
    end = Math.min(buf.length, end);
    var res = [];
    var i = start;
    while (i < end) {
      var firstByte = buf[i];
      var codePoint = null;
      var bytesPerSequence = firstByte > 239 ? 4 : firstByte > 223 ? 3 : firstByte > 191 ? 2 : 1;
      if (i + bytesPerSequence <= end) {
        var secondByte, thirdByte, fourthByte, tempCodePoint;
        switch (bytesPerSequence) {
          case 1:
            if (firstByte < 128) {
              codePoint = firstByte;
            }
            break;
          case 2:
            secondByte = buf[i + 1];
            if ((secondByte & 192) === 128) {
              tempCodePoint = (firstByte & 31) << 6 | secondByte & 63;
              if (tempCodePoint > 127) {
                codePoint = tempCodePoint;
              }
            }
            break;
          case 3:
            secondByte = buf[i + 1];
            thirdByte = buf[i + 2];
            if ((secondByte & 192) === 128 && (thirdByte & 192) === 128) {
              tempCodePoint = (firstByte & 15) << 12 | (secondByte & 63) << 6 | thirdByte & 63;
              if (tempCodePoint > 2047 && (tempCodePoint < 55296 || tempCodePoint > 57343)) {
                codePoint = tempCodePoint;
              }
            }
            break;
          case 4:
            secondByte = buf[i + 1];
            thirdByte = buf[i + 2];
            fourthByte = buf[i + 3];
            if ((secondByte & 192) === 128 && (thirdByte & 192) === 128 && (fourthByte & 192) === 128) {
              tempCodePoint = (firstByte & 15) << 18 | (secondByte & 63) << 12 | (thirdByte & 63) << 6 | fourthByte & 63;
              if (tempCodePoint > 65535 && tempCodePoint < 1114112) {
                codePoint = tempCodePoint;
              }
            }
        }
      }
      if (codePoint === null) {
        codePoint = 65533;
        bytesPerSequence = 1;
      } else if (codePoint > 65535) {
        codePoint -= 65536;
        res.push(codePoint >>> 10 & 1023 | 55296);
        codePoint = 56320 | codePoint & 1023;
      }
      res.push(codePoint);
      i += bytesPerSequence;
    }
    return decodeCodePointsArray(res);
  }
  var MAX_ARGUMENTS_LENGTH = 4096;
  function decodeCodePointsArray(codePoints) {
    var len = codePoints.length;
    if (len <= MAX_ARGUMENTS_LENGTH) {
      return String.fromCharCode.apply(String, codePoints);
    }
    var res = "";
    var i = 0;
    while (i < len) {
      res += String.fromCharCode.apply(
        String,
        codePoints.slice(i, i += MAX_ARGUMENTS_LENGTH)
      );
    }
    return res;
  }
  function asciiSlice(buf, start, end) {
    var ret = "";
    end = Math.min(buf.length, end);
    for (var i = start; i < end; ++i) {
      ret += String.fromCharCode(buf[i] & 127);
    }
    return ret;
  }
  function latin1Slice(buf, start, end) {
    var ret = "";
    end = Math.min(buf.length, end);
    for (var i = start; i < end; ++i) {
      ret += String.fromCharCode(buf[i]);
    }
    return ret;
  }
  function hexSlice(buf, start, end) {
    var len = buf.length;
    if (!start || start < 0) start = 0;
    if (!end || end < 0 || end > len) end = len;
    var out = "";
    for (var i = start; i < end; ++i) {
      out += toHex(buf[i]);
    }
    return out;
  }
  function utf16leSlice(buf, start, end) {
    var bytes = buf.slice(start, end);
    var res = "";
    for (var i = 0; i < bytes.length; i += 2) {
      res += String.fromCharCode(bytes[i] + bytes[i + 1] * 256);
    }
    return res;
  }
  Buffer2.prototype.slice = function slice4(start, end) {
    var len = this.length;
    start = ~~start;
    end = end === void 0 ? len : ~~end;
    if (start < 0) {
      start += len;
      if (start < 0) start = 0;
    } else if (start > len) {
      start = len;
    }
    if (end < 0) {
      end += len;
      if (end < 0) end = 0;
    } else if (end > len) {
      end = len;
    }
    if (end < start) end = start;
    var newBuf;
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      newBuf = this.subarray(start, end);
      newBuf.__proto__ = Buffer2.prototype;
    } else {
      var sliceLen = end - start;
      newBuf = new Buffer2(sliceLen, void 0);
      for (var i = 0; i < sliceLen; ++i) {
        newBuf[i] = this[i + start];
      }
    }
    return newBuf;
  };
  function checkOffset(offset2, ext, length2) {
    if (offset2 % 1 !== 0 || offset2 < 0) throw new RangeError("offset is not uint");
    if (offset2 + ext > length2) throw new RangeError("Trying to access beyond buffer length");
  }
  Buffer2.prototype.readUIntLE = function readUIntLE(offset2, byteLength2, noAssert) {
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) checkOffset(offset2, byteLength2, this.length);
    var val = this[offset2];
    var mul = 1;
    var i = 0;
    while (++i < byteLength2 && (mul *= 256)) {
      val += this[offset2 + i] * mul;
    }
    return val;
  };
  Buffer2.prototype.readUIntBE = function readUIntBE(offset2, byteLength2, noAssert) {
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) {
      checkOffset(offset2, byteLength2, this.length);
    }
    var val = this[offset2 + --byteLength2];
    var mul = 1;
    while (byteLength2 > 0 && (mul *= 256)) {
      val += this[offset2 + --byteLength2] * mul;
    }
    return val;
  };
  Buffer2.prototype.readUInt8 = function readUInt8(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 1, this.length);
    return this[offset2];
  };
  Buffer2.prototype.readUInt16LE = function readUInt16LE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 2, this.length);
    return this[offset2] | this[offset2 + 1] << 8;
  };
  Buffer2.prototype.readUInt16BE = function readUInt16BE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 2, this.length);
    return this[offset2] << 8 | this[offset2 + 1];
  };
  Buffer2.prototype.readUInt32LE = function readUInt32LE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return (this[offset2] | this[offset2 + 1] << 8 | this[offset2 + 2] << 16) + this[offset2 + 3] * 16777216;
  };
  Buffer2.prototype.readUInt32BE = function readUInt32BE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return this[offset2] * 16777216 + (this[offset2 + 1] << 16 | this[offset2 + 2] << 8 | this[offset2 + 3]);
  };
  Buffer2.prototype.readIntLE = function readIntLE(offset2, byteLength2, noAssert) {
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) checkOffset(offset2, byteLength2, this.length);
    var val = this[offset2];
    var mul = 1;
    var i = 0;
    while (++i < byteLength2 && (mul *= 256)) {
      val += this[offset2 + i] * mul;
    }
    mul *= 128;
    if (val >= mul) val -= Math.pow(2, 8 * byteLength2);
    return val;
  };
  Buffer2.prototype.readIntBE = function readIntBE(offset2, byteLength2, noAssert) {
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) checkOffset(offset2, byteLength2, this.length);
    var i = byteLength2;
    var mul = 1;
    var val = this[offset2 + --i];
    while (i > 0 && (mul *= 256)) {
      val += this[offset2 + --i] * mul;
    }
    mul *= 128;
    if (val >= mul) val -= Math.pow(2, 8 * byteLength2);
    return val;
  };
  Buffer2.prototype.readInt8 = function readInt8(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 1, this.length);
    if (!(this[offset2] & 128)) return this[offset2];
    return (255 - this[offset2] + 1) * -1;
  };
  Buffer2.prototype.readInt16LE = function readInt16LE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 2, this.length);
    var val = this[offset2] | this[offset2 + 1] << 8;
    return val & 32768 ? val | 4294901760 : val;
  };
  Buffer2.prototype.readInt16BE = function readInt16BE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 2, this.length);
    var val = this[offset2 + 1] | this[offset2] << 8;
    return val & 32768 ? val | 4294901760 : val;
  };
  Buffer2.prototype.readInt32LE = function readInt32LE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return this[offset2] | this[offset2 + 1] << 8 | this[offset2 + 2] << 16 | this[offset2 + 3] << 24;
  };
  Buffer2.prototype.readInt32BE = function readInt32BE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return this[offset2] << 24 | this[offset2 + 1] << 16 | this[offset2 + 2] << 8 | this[offset2 + 3];
  };
  Buffer2.prototype.readFloatLE = function readFloatLE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return read(this, offset2, true, 23, 4);
  };
  Buffer2.prototype.readFloatBE = function readFloatBE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 4, this.length);
    return read(this, offset2, false, 23, 4);
  };
  Buffer2.prototype.readDoubleLE = function readDoubleLE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 8, this.length);
    return read(this, offset2, true, 52, 8);
  };
  Buffer2.prototype.readDoubleBE = function readDoubleBE(offset2, noAssert) {
    if (!noAssert) checkOffset(offset2, 8, this.length);
    return read(this, offset2, false, 52, 8);
  };
  function checkInt(buf, value2, offset2, ext, max2, min3) {
    if (!internalIsBuffer(buf)) throw new TypeError('"buffer" argument must be a Buffer instance');
    if (value2 > max2 || value2 < min3) throw new RangeError('"value" argument is out of bounds');
    if (offset2 + ext > buf.length) throw new RangeError("Index out of range");
  }
  Buffer2.prototype.writeUIntLE = function writeUIntLE(value2, offset2, byteLength2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) {
      var maxBytes = Math.pow(2, 8 * byteLength2) - 1;
      checkInt(this, value2, offset2, byteLength2, maxBytes, 0);
    }
    var mul = 1;
    var i = 0;
    this[offset2] = value2 & 255;
    while (++i < byteLength2 && (mul *= 256)) {
      this[offset2 + i] = value2 / mul & 255;
    }
    return offset2 + byteLength2;
  };
  Buffer2.prototype.writeUIntBE = function writeUIntBE(value2, offset2, byteLength2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    byteLength2 = byteLength2 | 0;
    if (!noAssert) {
      var maxBytes = Math.pow(2, 8 * byteLength2) - 1;
      checkInt(this, value2, offset2, byteLength2, maxBytes, 0);
    }
    var i = byteLength2 - 1;
    var mul = 1;
    this[offset2 + i] = value2 & 255;
    while (--i >= 0 && (mul *= 256)) {
      this[offset2 + i] = value2 / mul & 255;
    }
    return offset2 + byteLength2;
  };
  Buffer2.prototype.writeUInt8 = function writeUInt8(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 1, 255, 0);
    if (!Buffer2.TYPED_ARRAY_SUPPORT) value2 = Math.floor(value2);
    this[offset2] = value2 & 255;
    return offset2 + 1;
  };
  function objectWriteUInt16(buf, value2, offset2, littleEndian) {
    if (value2 < 0) value2 = 65535 + value2 + 1;
    for (var i = 0, j = Math.min(buf.length - offset2, 2); i < j; ++i) {
      buf[offset2 + i] = (value2 & 255 << 8 * (littleEndian ? i : 1 - i)) >>> (littleEndian ? i : 1 - i) * 8;
    }
  }
  Buffer2.prototype.writeUInt16LE = function writeUInt16LE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 2, 65535, 0);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 & 255;
      this[offset2 + 1] = value2 >>> 8;
    } else {
      objectWriteUInt16(this, value2, offset2, true);
    }
    return offset2 + 2;
  };
  Buffer2.prototype.writeUInt16BE = function writeUInt16BE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 2, 65535, 0);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 >>> 8;
      this[offset2 + 1] = value2 & 255;
    } else {
      objectWriteUInt16(this, value2, offset2, false);
    }
    return offset2 + 2;
  };
  function objectWriteUInt32(buf, value2, offset2, littleEndian) {
    if (value2 < 0) value2 = 4294967295 + value2 + 1;
    for (var i = 0, j = Math.min(buf.length - offset2, 4); i < j; ++i) {
      buf[offset2 + i] = value2 >>> (littleEndian ? i : 3 - i) * 8 & 255;
    }
  }
  Buffer2.prototype.writeUInt32LE = function writeUInt32LE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 4, 4294967295, 0);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2 + 3] = value2 >>> 24;
      this[offset2 + 2] = value2 >>> 16;
      this[offset2 + 1] = value2 >>> 8;
      this[offset2] = value2 & 255;
    } else {
      objectWriteUInt32(this, value2, offset2, true);
    }
    return offset2 + 4;
  };
  Buffer2.prototype.writeUInt32BE = function writeUInt32BE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 4, 4294967295, 0);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 >>> 24;
      this[offset2 + 1] = value2 >>> 16;
      this[offset2 + 2] = value2 >>> 8;
      this[offset2 + 3] = value2 & 255;
    } else {
      objectWriteUInt32(this, value2, offset2, false);
    }
    return offset2 + 4;
  };
  Buffer2.prototype.writeIntLE = function writeIntLE(value2, offset2, byteLength2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) {
      var limit = Math.pow(2, 8 * byteLength2 - 1);
      checkInt(this, value2, offset2, byteLength2, limit - 1, -limit);
    }
    var i = 0;
    var mul = 1;
    var sub = 0;
    this[offset2] = value2 & 255;
    while (++i < byteLength2 && (mul *= 256)) {
      if (value2 < 0 && sub === 0 && this[offset2 + i - 1] !== 0) {
        sub = 1;
      }
      this[offset2 + i] = (value2 / mul >> 0) - sub & 255;
    }
    return offset2 + byteLength2;
  };
  Buffer2.prototype.writeIntBE = function writeIntBE(value2, offset2, byteLength2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) {
      var limit = Math.pow(2, 8 * byteLength2 - 1);
      checkInt(this, value2, offset2, byteLength2, limit - 1, -limit);
    }
    var i = byteLength2 - 1;
    var mul = 1;
    var sub = 0;
    this[offset2 + i] = value2 & 255;
    while (--i >= 0 && (mul *= 256)) {
      if (value2 < 0 && sub === 0 && this[offset2 + i + 1] !== 0) {
        sub = 1;
      }
      this[offset2 + i] = (value2 / mul >> 0) - sub & 255;
    }
    return offset2 + byteLength2;
  };
  Buffer2.prototype.writeInt8 = function writeInt8(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 1, 127, -128);
    if (!Buffer2.TYPED_ARRAY_SUPPORT) value2 = Math.floor(value2);
    if (value2 < 0) value2 = 255 + value2 + 1;
    this[offset2] = value2 & 255;
    return offset2 + 1;
  };
  Buffer2.prototype.writeInt16LE = function writeInt16LE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 2, 32767, -32768);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 & 255;
      this[offset2 + 1] = value2 >>> 8;
    } else {
      objectWriteUInt16(this, value2, offset2, true);
    }
    return offset2 + 2;
  };
  Buffer2.prototype.writeInt16BE = function writeInt16BE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 2, 32767, -32768);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 >>> 8;
      this[offset2 + 1] = value2 & 255;
    } else {
      objectWriteUInt16(this, value2, offset2, false);
    }
    return offset2 + 2;
  };
  Buffer2.prototype.writeInt32LE = function writeInt32LE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 4, 2147483647, -2147483648);
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 & 255;
      this[offset2 + 1] = value2 >>> 8;
      this[offset2 + 2] = value2 >>> 16;
      this[offset2 + 3] = value2 >>> 24;
    } else {
      objectWriteUInt32(this, value2, offset2, true);
    }
    return offset2 + 4;
  };
  Buffer2.prototype.writeInt32BE = function writeInt32BE(value2, offset2, noAssert) {
    value2 = +value2;
    offset2 = offset2 | 0;
    if (!noAssert) checkInt(this, value2, offset2, 4, 2147483647, -2147483648);
    if (value2 < 0) value2 = 4294967295 + value2 + 1;
    if (Buffer2.TYPED_ARRAY_SUPPORT) {
      this[offset2] = value2 >>> 24;
      this[offset2 + 1] = value2 >>> 16;
      this[offset2 + 2] = value2 >>> 8;
      this[offset2 + 3] = value2 & 255;
    } else {
      objectWriteUInt32(this, value2, offset2, false);
    }
    return offset2 + 4;
  };
  function checkIEEE754(buf, value2, offset2, ext, max2, min3) {
    if (offset2 + ext > buf.length) throw new RangeError("Index out of range");
    if (offset2 < 0) throw new RangeError("Index out of range");
  }
  function writeFloat(buf, value2, offset2, littleEndian, noAssert) {
    if (!noAssert) {
      checkIEEE754(buf, value2, offset2, 4);
    }
    write(buf, value2, offset2, littleEndian, 23, 4);
    return offset2 + 4;
  }
  Buffer2.prototype.writeFloatLE = function writeFloatLE(value2, offset2, noAssert) {
    return writeFloat(this, value2, offset2, true, noAssert);
  };
  Buffer2.prototype.writeFloatBE = function writeFloatBE(value2, offset2, noAssert) {
    return writeFloat(this, value2, offset2, false, noAssert);
  };
  function writeDouble(buf, value2, offset2, littleEndian, noAssert) {
    if (!noAssert) {
      checkIEEE754(buf, value2, offset2, 8);
    }
    write(buf, value2, offset2, littleEndian, 52, 8);
    return offset2 + 8;
  }
  Buffer2.prototype.writeDoubleLE = function writeDoubleLE(value2, offset2, noAssert) {
    return writeDouble(this, value2, offset2, true, noAssert);
  };
  Buffer2.prototype.writeDoubleBE = function writeDoubleBE(value2, offset2, noAssert) {
    return writeDouble(this, value2, offset2, false, noAssert);
  };
  Buffer2.prototype.copy = function copy2(target, targetStart, start, end) {
    if (!start) start = 0;
    if (!end && end !== 0) end = this.length;
    if (targetStart >= target.length) targetStart = target.length;
    if (!targetStart) targetStart = 0;
    if (end > 0 && end < start) end = start;
    if (end === start) return 0;
    if (target.length === 0 || this.length === 0) return 0;
    if (targetStart < 0) {
      throw new RangeError("targetStart out of bounds");
    }
    if (start < 0 || start >= this.length) throw new RangeError("sourceStart out of bounds");
    if (end < 0) throw new RangeError("sourceEnd out of bounds");
    if (end > this.length) end = this.length;
    if (target.length - targetStart < end - start) {
      end = target.length - targetStart + start;
    }
    var len = end - start;
    var i;
    if (this === target && start < targetStart && targetStart < end) {
      for (i = len - 1; i >= 0; --i) {
        target[i + targetStart] = this[i + start];
      }
    } else if (len < 1e3 || !Buffer2.TYPED_ARRAY_SUPPORT) {
      for (i = 0; i < len; ++i) {
        target[i + targetStart] = this[i + start];
      }
    } else {
      Uint8Array.prototype.set.call(
        target,
        this.subarray(start, start + len),
        targetStart
      );
    }
    return len;
  };
  Buffer2.prototype.fill = function fill(val, start, end, encoding) {
    if (typeof val === "string") {
      if (typeof start === "string") {
        encoding = start;
        start = 0;
        end = this.length;
      } else if (typeof end === "string") {
        encoding = end;
        end = this.length;
      }
      if (val.length === 1) {
        var code = val.charCodeAt(0);
        if (code < 256) {
          val = code;
        }
      }
      if (encoding !== void 0 && typeof encoding !== "string") {
        throw new TypeError("encoding must be a string");
      }
      if (typeof encoding === "string" && !Buffer2.isEncoding(encoding)) {
        throw new TypeError("Unknown encoding: " + encoding);
      }
    } else if (typeof val === "number") {
      val = val & 255;
    }
    if (start < 0 || this.length < start || this.length < end) {
      throw new RangeError("Out of range index");
    }
    if (end <= start) {
      return this;
    }
    start = start >>> 0;
    end = end === void 0 ? this.length : end >>> 0;
    if (!val) val = 0;
    var i;
    if (typeof val === "number") {
      for (i = start; i < end; ++i) {
        this[i] = val;
      }
    } else {
      var bytes = internalIsBuffer(val) ? val : utf8ToBytes(new Buffer2(val, encoding).toString());
      var len = bytes.length;
      for (i = 0; i < end - start; ++i) {
        this[i + start] = bytes[i % len];
      }
    }
    return this;
  };
  var INVALID_BASE64_RE = /[^+\/0-9A-Za-z-_]/g;
  function base64clean(str) {
    str = stringtrim(str).replace(INVALID_BASE64_RE, "");
    if (str.length < 2) return "";
    while (str.length % 4 !== 0) {
      str = str + "=";
    }
    return str;
  }
  function stringtrim(str) {
    if (str.trim) return str.trim();
    return str.replace(/^\s+|\s+$/g, "");
  }
  function toHex(n) {
    if (n < 16) return "0" + n.toString(16);
    return n.toString(16);
  }
  function utf8ToBytes(string3, units) {
    units = units || Infinity;
    var codePoint;
    var length2 = string3.length;
    var leadSurrogate = null;
    var bytes = [];
    for (var i = 0; i < length2; ++i) {
      codePoint = string3.charCodeAt(i);
      if (codePoint > 55295 && codePoint < 57344) {
        if (!leadSurrogate) {
          if (codePoint > 56319) {
            if ((units -= 3) > -1) bytes.push(239, 191, 189);
            continue;
          } else if (i + 1 === length2) {
            if ((units -= 3) > -1) bytes.push(239, 191, 189);
            continue;
          }
          leadSurrogate = codePoint;
          continue;
        }
        if (codePoint < 56320) {
          if ((units -= 3) > -1) bytes.push(239, 191, 189);
          leadSurrogate = codePoint;
          continue;
        }
        codePoint = (leadSurrogate - 55296 << 10 | codePoint - 56320) + 65536;
      } else if (leadSurrogate) {
        if ((units -= 3) > -1) bytes.push(239, 191, 189);
      }
      leadSurrogate = null;
      if (codePoint < 128) {
        if ((units -= 1) < 0) break;
        bytes.push(codePoint);
      } else if (codePoint < 2048) {
        if ((units -= 2) < 0) break;
        bytes.push(
          codePoint >> 6 | 192,
          codePoint & 63 | 128
        );
      } else if (codePoint < 65536) {
        if ((units -= 3) < 0) break;
        bytes.push(
          codePoint >> 12 | 224,
          codePoint >> 6 & 63 | 128,
          codePoint & 63 | 128
        );
      } else if (codePoint < 1114112) {
        if ((units -= 4) < 0) break;
        bytes.push(
          codePoint >> 18 | 240,
          codePoint >> 12 & 63 | 128,
          codePoint >> 6 & 63 | 128,
          codePoint & 63 | 128
        );
      } else {
        throw new Error("Invalid code point");
      }
    }
    return bytes;
  }
  function asciiToBytes(str) {
    var byteArray = [];
    for (var i = 0; i < str.length; ++i) {
      byteArray.push(str.charCodeAt(i) & 255);
    }
    return byteArray;
  }
  function utf16leToBytes(str, units) {
    var c3, hi, lo;
    var byteArray = [];
    for (var i = 0; i < str.length; ++i) {
      if ((units -= 2) < 0) break;
      c3 = str.charCodeAt(i);
      hi = c3 >> 8;
      lo = c3 % 256;
      byteArray.push(lo);
      byteArray.push(hi);
    }
    return byteArray;
  }
  function base64ToBytes(str) {
    return toByteArray(base64clean(str));
  }
  function blitBuffer(src, dst, offset2, length2) {
    for (var i = 0; i < length2; ++i) {
      if (i + offset2 >= dst.length || i >= src.length) break;
      dst[i + offset2] = src[i];
    }
    return i;
  }
  function isnan(val) {
    return val !== val;
  }
  function isBuffer(obj) {
    return obj != null && (!!obj._isBuffer || isFastBuffer(obj) || isSlowBuffer(obj));
  }
  function isFastBuffer(obj) {
    return !!obj.constructor && typeof obj.constructor.isBuffer === "function" && obj.constructor.isBuffer(obj);
  }
  function isSlowBuffer(obj) {
    return typeof obj.readFloatLE === "function" && typeof obj.slice === "function" && isFastBuffer(obj.slice(0, 0));
  }
  var charCodeOfDot = ".".charCodeAt(0);
  var reEscapeChar = /\\(\\)?/g;
  var rePropName = RegExp(
    // Match anything that isn't a dot or bracket.
    `[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,
    "g"
  );
  var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/;
  var reIsPlainProp = /^\w*$/;
  var getTag = function(value2) {
    return Object.prototype.toString.call(value2);
  };
  var isSymbol2 = function(value2) {
    const type = typeof value2;
    return type === "symbol" || type === "object" && value2 && getTag(value2) === "[object Symbol]";
  };
  var isKey = function(value2, object2) {
    if (Array.isArray(value2)) {
      return false;
    }
    const type = typeof value2;
    if (type === "number" || type === "symbol" || type === "boolean" || !value2 || isSymbol2(value2)) {
      return true;
    }
    return reIsPlainProp.test(value2) || !reIsDeepProp.test(value2) || object2 != null && value2 in Object(object2);
  };
  var stringToPath = function(string3) {
    const result = [];
    if (string3.charCodeAt(0) === charCodeOfDot) {
      result.push("");
    }
    string3.replace(rePropName, function(match, expression, quote2, subString) {
      let key = match;
      if (quote2) {
        key = subString.replace(reEscapeChar, "$1");
      } else if (expression) {
        key = expression.trim();
      }
      result.push(key);
    });
    return result;
  };
  var castPath = function(value2, object2) {
    if (Array.isArray(value2)) {
      return value2;
    } else {
      return isKey(value2, object2) ? [value2] : stringToPath(value2);
    }
  };
  var toKey = function(value2) {
    if (typeof value2 === "string" || isSymbol2(value2)) return value2;
    const result = `${value2}`;
    return result == "0" && 1 / value2 == -Infinity ? "-0" : result;
  };
  var get = function(object2, path2) {
    path2 = castPath(path2, object2);
    let index2 = 0;
    const length2 = path2.length;
    while (object2 != null && index2 < length2) {
      object2 = object2[toKey(path2[index2++])];
    }
    return index2 && index2 === length2 ? object2 : void 0;
  };
  var is_object = function(obj) {
    return typeof obj === "object" && obj !== null && !Array.isArray(obj);
  };
  var normalize_columns = function(columns2) {
    if (columns2 === void 0 || columns2 === null) {
      return [void 0, void 0];
    }
    if (typeof columns2 !== "object") {
      return [Error('Invalid option "columns": expect an array or an object')];
    }
    if (!Array.isArray(columns2)) {
      const newcolumns = [];
      for (const k2 in columns2) {
        newcolumns.push({
          key: k2,
          header: columns2[k2]
        });
      }
      columns2 = newcolumns;
    } else {
      const newcolumns = [];
      for (const column2 of columns2) {
        if (typeof column2 === "string") {
          newcolumns.push({
            key: column2,
            header: column2
          });
        } else if (typeof column2 === "object" && column2 !== null && !Array.isArray(column2)) {
          if (!column2.key) {
            return [
              Error('Invalid column definition: property "key" is required')
            ];
          }
          if (column2.header === void 0) {
            column2.header = column2.key;
          }
          newcolumns.push(column2);
        } else {
          return [
            Error("Invalid column definition: expect a string or an object")
          ];
        }
      }
      columns2 = newcolumns;
    }
    return [void 0, columns2];
  };
  var CsvError = class _CsvError extends Error {
    constructor(code, message, ...contexts) {
      if (Array.isArray(message)) message = message.join(" ");
      super(message);
      if (Error.captureStackTrace !== void 0) {
        Error.captureStackTrace(this, _CsvError);
      }
      this.code = code;
      for (const context of contexts) {
        for (const key in context) {
          const value2 = context[key];
          this[key] = isBuffer(value2) ? value2.toString() : value2 == null ? value2 : JSON.parse(JSON.stringify(value2));
        }
      }
    }
  };
  var underscore = function(str) {
    return str.replace(/([A-Z])/g, function(_, match) {
      return "_" + match.toLowerCase();
    });
  };
  var normalize_options = function(opts) {
    const options = {};
    for (const opt in opts) {
      options[underscore(opt)] = opts[opt];
    }
    if (options.bom === void 0 || options.bom === null || options.bom === false) {
      options.bom = false;
    } else if (options.bom !== true) {
      return [
        new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE", [
          "option `bom` is optional and must be a boolean value,",
          `got ${JSON.stringify(options.bom)}`
        ])
      ];
    }
    if (options.delimiter === void 0 || options.delimiter === null) {
      options.delimiter = ",";
    } else if (isBuffer(options.delimiter)) {
      options.delimiter = options.delimiter.toString();
    } else if (typeof options.delimiter !== "string") {
      return [
        new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE", [
          "option `delimiter` must be a buffer or a string,",
          `got ${JSON.stringify(options.delimiter)}`
        ])
      ];
    }
    if (options.quote === void 0 || options.quote === null) {
      options.quote = '"';
    } else if (options.quote === true) {
      options.quote = '"';
    } else if (options.quote === false) {
      options.quote = "";
    } else if (isBuffer(options.quote)) {
      options.quote = options.quote.toString();
    } else if (typeof options.quote !== "string") {
      return [
        new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE", [
          "option `quote` must be a boolean, a buffer or a string,",
          `got ${JSON.stringify(options.quote)}`
        ])
      ];
    }
    if (options.quoted === void 0 || options.quoted === null) {
      options.quoted = false;
    }
    if (options.escape_formulas === void 0 || options.escape_formulas === null) {
      options.escape_formulas = false;
    } else if (typeof options.escape_formulas !== "boolean") {
      return [
        new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE", [
          "option `escape_formulas` must be a boolean,",
          `got ${JSON.stringify(options.escape_formulas)}`
        ])
      ];
    }
    if (options.quoted_empty === void 0 || options.quoted_empty === null) {
      options.quoted_empty = void 0;
    }
    if (options.quoted_match === void 0 || options.quoted_match === null || options.quoted_match === false) {
      options.quoted_match = null;
    } else if (!Array.isArray(options.quoted_match)) {
      options.quoted_match = [options.quoted_match];
    }
    if (options.quoted_match) {
      for (const quoted_match of options.quoted_match) {
        const isString = typeof quoted_match === "string";
        const isRegExp = quoted_match instanceof RegExp;
        if (!isString && !isRegExp) {
          return [
            new CsvError("CSV_OPTION_QUOTED_MATCH", [
              "option `quoted_match` must be a string or a regex,",
              `got ${JSON.stringify(options.quoted_match)}`
            ])
          ];
        }
      }
    }
    if (options.quoted_string === void 0 || options.quoted_string === null) {
      options.quoted_string = false;
    }
    if (options.eof === void 0 || options.eof === null) {
      options.eof = true;
    }
    if (options.escape === void 0 || options.escape === null) {
      options.escape = '"';
    } else if (isBuffer(options.escape)) {
      options.escape = options.escape.toString();
    } else if (typeof options.escape !== "string") {
      return [
        Error(
          `Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`
        )
      ];
    }
    if (options.escape.length > 1) {
      return [
        Error(
          `Invalid Option: escape must be one character, got ${options.escape.length} characters`
        )
      ];
    }
    if (options.header === void 0 || options.header === null || options.header === false) {
      options.header = false;
    } else if (options.header !== true) {
      throw new CsvError(
        "CSV_INVALID_OPTION_HEADER",
        [
          "option `header` is expected to be a boolean,",
          `got ${JSON.stringify(options.header)}`
        ],
        options
      );
    }
    if (options.header_as_comment === void 0 || options.header_as_comment === null || options.header_as_comment === false) {
      options.header_as_comment = false;
    } else if (options.header_as_comment === true) {
      options.header_as_comment = "#";
    } else if (isBuffer(options.header_as_comment)) {
      options.header_as_comment = options.header_as_comment.toString();
    } else if (typeof options.header_as_comment !== "string") {
      throw new CsvError(
        "CSV_INVALID_OPTION_HEADER_AS_COMMENT",
        [
          "option `header_as_comment` must be a boolean, a string or a buffer,",
          `got ${JSON.stringify(options.header_as_comment)}`
        ],
        options
      );
    }
    const [errColumns, columns2] = normalize_columns(options.columns);
    if (errColumns !== void 0) return [errColumns];
    options.columns = columns2;
    if (options.quoted === void 0 || options.quoted === null) {
      options.quoted = false;
    }
    if (options.cast === void 0 || options.cast === null) {
      options.cast = {};
    }
    if (options.cast.bigint === void 0 || options.cast.bigint === null) {
      options.cast.bigint = (value2) => "" + value2;
    }
    if (options.cast.boolean === void 0 || options.cast.boolean === null) {
      options.cast.boolean = (value2) => value2 ? "1" : "";
    }
    if (options.cast.date === void 0 || options.cast.date === null) {
      options.cast.date = (value2) => "" + value2.getTime();
    }
    if (options.cast.number === void 0 || options.cast.number === null) {
      options.cast.number = (value2) => "" + value2;
    }
    if (options.cast.object === void 0 || options.cast.object === null) {
      options.cast.object = (value2) => JSON.stringify(value2);
    }
    if (options.cast.string === void 0 || options.cast.string === null) {
      options.cast.string = function(value2) {
        return value2;
      };
    }
    if (options.on_record !== void 0 && typeof options.on_record !== "function") {
      return [Error(`Invalid Option: "on_record" must be a function.`)];
    }
    if (options.quote_record_delimiter === void 0 || options.quote_record_delimiter === null) {
      options.quote_record_delimiter = !options.record_delimiter;
    } else if (typeof options.quote_record_delimiter !== "boolean") {
      return [
        new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE", [
          "option `quote_record_delimiter` must be a boolean,",
          `got ${JSON.stringify(options.quote_record_delimiter)}`
        ])
      ];
    }
    if (options.record_delimiter === void 0 || options.record_delimiter === null) {
      options.record_delimiter = "\n";
    } else if (isBuffer(options.record_delimiter)) {
      options.record_delimiter = options.record_delimiter.toString();
    } else if (typeof options.record_delimiter !== "string") {
      return [
        Error(
          `Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`
        )
      ];
    }
    switch (options.record_delimiter) {
      case "unix":
        options.record_delimiter = "\n";
        break;
      case "mac":
        options.record_delimiter = "\r";
        break;
      case "windows":
        options.record_delimiter = "\r\n";
        break;
      case "ascii":
        options.record_delimiter = "";
        break;
      case "unicode":
        options.record_delimiter = "\u2028";
        break;
    }
    return [void 0, options];
  };
  var bom_utf8 = Buffer2.from([239, 187, 191]);
  var emits_separator = function(value2, separators) {
    return separators.some(
      (separator) => separator.length !== 0 && (value2.indexOf(separator) !== -1 || separator.length > 1 && (value2 + separator).indexOf(separator) < value2.length)
    );
  };
  var matches_quoted_match = function(value2, quoted_match) {
    if (!quoted_match) return false;
    return quoted_match.some(
      (pattern) => typeof pattern === "string" ? value2.indexOf(pattern) !== -1 : value2.search(pattern) !== -1
    );
  };
  var stringifier = function(options, state, info) {
    return {
      options,
      state,
      info,
      __transform: function(chunk, push) {
        if (!Array.isArray(chunk) && typeof chunk !== "object") {
          return Error(
            `Invalid Record: expect an array or an object, got ${JSON.stringify(chunk)}`
          );
        }
        if (this.info.records === 0) {
          if (Array.isArray(chunk)) {
            if (this.options.header === true && this.options.columns === void 0) {
              return Error(
                "Undiscoverable Columns: header option requires column option or object records"
              );
            }
          } else if (this.options.columns === void 0) {
            const [err2, columns2] = normalize_columns(Object.keys(chunk));
            if (err2) return;
            this.options.columns = columns2;
          }
        }
        if (this.info.records === 0) {
          this.bom(push);
          const err2 = this.headers(push);
          if (err2) return err2;
        }
        try {
          if (this.options.on_record) {
            this.options.on_record(chunk, this.info.records);
          }
        } catch (err2) {
          return err2;
        }
        let err, chunk_string;
        if (this.options.eof) {
          [err, chunk_string] = this.stringify(chunk);
          if (err) return err;
          if (chunk_string === void 0) {
            return;
          } else {
            chunk_string = chunk_string + this.options.record_delimiter;
          }
        } else {
          [err, chunk_string] = this.stringify(chunk);
          if (err) return err;
          if (chunk_string === void 0) {
            return;
          } else {
            if (this.options.header || this.info.records) {
              chunk_string = this.options.record_delimiter + chunk_string;
            }
          }
        }
        this.info.records++;
        push(chunk_string);
      },
      stringify: function(chunk, chunkIsHeader = false) {
        if (typeof chunk !== "object") {
          return [void 0, chunk];
        }
        const { columns: columns2 } = this.options;
        const record = [];
        if (Array.isArray(chunk)) {
          const length2 = columns2 ? Math.min(chunk.length, columns2.length) : chunk.length;
          for (let i = 0; i < length2; i++) {
            const field2 = chunk[i];
            const [err, value2] = this.__cast(field2, {
              index: i,
              column: i,
              records: this.info.records,
              header: chunkIsHeader
            });
            if (err) return [err];
            record[i] = [value2, field2];
          }
        } else {
          for (let i = 0; i < columns2.length; i++) {
            const field2 = get(chunk, columns2[i].key);
            const [err, value2] = this.__cast(field2, {
              index: i,
              column: columns2[i].key,
              records: this.info.records,
              header: chunkIsHeader
            });
            if (err) return [err];
            record[i] = [value2, field2];
          }
        }
        let csvrecord = "";
        for (let i = 0; i < record.length; i++) {
          let options2, err;
          let [value2, field2] = record[i];
          if (typeof value2 === "string") {
            options2 = this.options;
          } else if (is_object(value2)) {
            options2 = { ...value2 };
            value2 = options2.value;
            delete options2.value;
            if (typeof value2 !== "string" && value2 !== void 0 && value2 !== null) {
              if (err)
                return [
                  Error(
                    `Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(value2)}`
                  )
                ];
            }
            options2 = { ...this.options, ...options2 };
            [err, options2] = normalize_options(options2);
            if (err !== void 0) {
              return [err];
            }
          } else if (value2 === void 0 || value2 === null) {
            options2 = this.options;
          } else {
            return [
              Error(
                `Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value2)}`
              )
            ];
          }
          const {
            delimiter,
            escape,
            quote: quote2,
            quoted,
            quoted_empty,
            quoted_string,
            quoted_match,
            record_delimiter,
            quote_record_delimiter,
            escape_formulas
          } = options2;
          if ("" === value2 && "" === field2) {
            const quotedMatch = matches_quoted_match(value2, quoted_match);
            const shouldQuote = quotedMatch || true === quoted_empty || true === quoted_string && false !== quoted_empty;
            if (shouldQuote === true) {
              value2 = quote2 + value2 + quote2;
            }
            csvrecord += value2;
          } else if (value2) {
            if (typeof value2 !== "string") {
              return [
                Error(
                  `Formatter must return a string, null or undefined, got ${JSON.stringify(value2)}`
                )
              ];
            }
            const containsdelimiter = emits_separator(value2, [delimiter]);
            const containsQuote = quote2 !== "" && value2.indexOf(quote2) >= 0;
            const containsEscape = value2.indexOf(escape) >= 0 && escape !== quote2;
            const containsRecordDelimiter = emits_separator(value2, [
              record_delimiter,
              ...quote_record_delimiter === false ? [] : ["\n", "\r"]
            ]);
            const quotedString = quoted_string && typeof field2 === "string";
            const quotedMatch = matches_quoted_match(value2, quoted_match);
            if (escape_formulas) {
              switch (value2[0]) {
                case "-":
                  if (typeof field2 === "number" || typeof field2 === "bigint") {
                    break;
                  }
                  value2 = `'${value2}`;
                  break;
                case "=":
                case "+":
                case "@":
                case "	":
                case "\r":
                case "\uFF1D":
                // Unicode '='
                case "\uFF0B":
                // Unicode '+'
                case "\uFF0D":
                // Unicode '-'
                case "\uFF20":
                  value2 = `'${value2}`;
                  break;
              }
            }
            const shouldQuote = containsQuote === true || containsdelimiter || containsRecordDelimiter || quoted || quotedString || quotedMatch;
            if (shouldQuote === true && containsEscape === true) {
              value2 = value2.replaceAll(escape, () => escape + escape);
            }
            if (containsQuote === true) {
              value2 = value2.replaceAll(quote2, () => escape + quote2);
            }
            if (shouldQuote === true) {
              value2 = quote2 + value2 + quote2;
            }
            csvrecord += value2;
          } else if (quoted_empty === true || field2 === "" && quoted_string === true && quoted_empty !== false) {
            csvrecord += quote2 + quote2;
          }
          if (i !== record.length - 1) {
            csvrecord += delimiter;
          }
        }
        return [void 0, csvrecord];
      },
      bom: function(push) {
        if (this.options.bom !== true) {
          return;
        }
        push(bom_utf8);
      },
      headers: function(push) {
        if (this.options.header === false) {
          return;
        }
        if (this.options.columns === void 0) {
          return;
        }
        let err;
        let headers = this.options.columns.map((column2) => column2.header);
        if (this.options.eof) {
          [err, headers] = this.stringify(headers, true);
          headers += this.options.record_delimiter;
        } else {
          [err, headers] = this.stringify(headers, true);
        }
        if (err) return err;
        if (this.options.header_as_comment) {
          headers = this.options.header_as_comment + " " + headers;
        }
        push(headers);
      },
      __cast: function(value2, context) {
        const type = typeof value2;
        try {
          if (type === "string") {
            return [void 0, this.options.cast.string(value2, context)];
          } else if (type === "bigint") {
            return [void 0, this.options.cast.bigint(value2, context)];
          } else if (type === "number") {
            return [void 0, this.options.cast.number(value2, context)];
          } else if (type === "boolean") {
            return [void 0, this.options.cast.boolean(value2, context)];
          } else if (value2 instanceof Date) {
            return [void 0, this.options.cast.date(value2, context)];
          } else if (type === "object" && value2 !== null) {
            return [void 0, this.options.cast.object(value2, context)];
          } else if (value2 === null && this.options.cast.null !== void 0) {
            return [void 0, this.options.cast.null(value2, context)];
          } else if (value2 === void 0 && this.options.cast.undefined !== void 0) {
            return [void 0, this.options.cast.undefined(value2, context)];
          } else {
            return [void 0, value2];
          }
        } catch (err) {
          return [err];
        }
      }
    };
  };
  var stringify = function(records, opts = {}) {
    const data2 = [];
    const [err, options] = normalize_options(opts);
    if (err !== void 0) throw err;
    const state = {
      stop: false
    };
    const info = {
      records: 0
    };
    const api = stringifier(options, state, info);
    for (const record of records) {
      const err2 = api.__transform(record, function(record2) {
        data2.push(record2);
      });
      if (err2 !== void 0) throw err2;
    }
    if (data2.length === 0) {
      api.bom((d) => {
        data2.push(d);
      });
      const err2 = api.headers((headers) => {
        data2.push(headers);
      });
      if (err2 !== void 0) throw err2;
    }
    return data2.join("");
  };

  // src/text/formula-guard.ts
  var FORMULA = /^'*[=+\-@\t\r]/;
  function withFormulaGuard(label) {
    return FORMULA.test(label) && parseDecimal(label) === null ? `'${label}` : label;
  }
  var FOR_SPREADSHEETS = { cast: { string: withFormulaGuard }, quoted_match: /[\r\t;|]/ };

  // src/page/table-data.ts
  function cellText(cell2, column2) {
    const { value: value2 } = figureOf(cell2);
    if (column2.kind === "quoted" || !holdsWords(column2) && typeof value2 !== "string") return String(value2 ?? "");
    const pieces = cellLine(cell2, column2).map(
      (piece) => typeof piece === "string" ? piece : "strong" in piece ? piece.strong : ""
    );
    return unquoted(pieces.join(""));
  }
  function csvOf({ columns: columns2, rows }) {
    const records = rows.map((row) => columns2.map((column2, at) => cellText(row[at] ?? null, column2)));
    return stringify([columns2.map(({ title }) => unquoted(title)), ...records], FOR_SPREADSHEETS);
  }
  function withChangeColumns(table2) {
    const changeIn2 = (cell2 = null) => figureOf(cell2).change ?? null;
    const columns2 = table2.columns.flatMap((column2, at) => {
      const values2 = { ...column2, cell: (row) => ({ ...figureOf(row[at] ?? null), change: null }) };
      const cell2 = (row) => {
        const value2 = changeIn2(row[at]);
        return { value: value2, shown: [{ change: signedText(value2, column2.kind), tone: toneOf(value2, column2.better) }] };
      };
      const hasChanges = table2.rows.some((row) => hasMoved(changeIn2(row[at])));
      return hasChanges ? [values2, { ...column2, title: `${column2.title} change`, cell: cell2 }] : [values2];
    });
    return { ...table2, columns: columns2, rows: table2.rows.map((row) => columns2.map(({ cell: cell2 }) => cell2(row) ?? null)) };
  }
  var collator = new Intl.Collator("en", { numeric: true });
  function compareKeys(a2, b, direction) {
    if (a2 === null || b === null) return Number(a2 === null) - Number(b === null);
    const [first2, second3] = [a2, b].map((key) => typeof key === "number" ? key : parseDecimal(key));
    if (first2 !== null && second3 !== null) return direction * (first2 - second3);
    return direction * (Number(first2 === null) - Number(second3 === null) || collator.compare(String(a2), String(b)));
  }
  function filtered(rows, wanted, textsOf) {
    const [, whole] = /^"(.*)"$/s.exec(wanted.trim()) ?? [];
    const sought = (whole ?? wanted.trim()).toLowerCase();
    if (sought === "") return rows;
    const ranked = rows.flatMap((row) => {
      const texts = textsOf(row).map((text3) => text3.toLowerCase());
      if (texts.includes(sought)) return [{ row, rank: texts.indexOf(sought) }];
      return !whole && texts.some((text3) => text3.includes(sought)) ? [{ row, rank: Number.MAX_VALUE }] : [];
    });
    return ranked.sort((a2, b) => a2.rank - b.rank).map(({ row }) => row);
  }

  // src/page/table.ts
  var FIRST_ROWS = 15;
  var LONG_TEXT = 30;
  function classOf(columns2, at) {
    return `${holdsWords(columns2[at]) ? "l" : "r"}${at === columns2.findIndex(({ title }) => title !== "") ? " row-name" : ""}`;
  }
  function rowNode({ columns: columns2, rows, failed }, index2) {
    const cells = columns2.map((column2, at) => {
      const { [at]: cell2 = [] } = rows[index2];
      const { value: value2, link: link2, detail } = figureOf(cell2);
      let content = inline(cellLine(cell2, column2));
      if (detail) content.push(element("small", {}, ...inline(detail)));
      if (column2.kind === "quoted" && String(value2).length > LONG_TEXT)
        content = [element("span", { class: "long" }, ...content)];
      if (link2) content = [button(content, () => follow(link2), { class: "link" })];
      return element("td", { class: classOf(columns2, at) }, ...content);
    });
    return element("tr", failed?.[index2] ? { class: "failed" } : {}, ...cells);
  }
  function rowGroup(tag, rows) {
    return element(tag, {}, ...rows.map((cells) => element("tr", {}, ...cells)));
  }
  function tableNode(table2) {
    const { name, columns: columns2, rows } = table2;
    if (name) return sortableTable(name, withChangeColumns(table2));
    const heads = columns2.map(({ title }, at) => element("th", { class: classOf(columns2, at) }, ...inline(title)));
    const body = element("tbody", {}, ...rows.map((_, index2) => rowNode(table2, index2)));
    return element("div", { class: "scroll" }, element("table", {}, rowGroup("thead", [heads]), body));
  }
  var filterKey = (name) => `${name} filter`;
  function sortableTable(name, table2) {
    const { columns: columns2, rows } = table2;
    const keys = { sort: `${name} sort`, filter: filterKey(name), all: `${name} all` };
    const textsOf = (index2) => columns2.flatMap((column2, at) => holdsWords(column2) ? cellText(rows[index2][at], column2) : []);
    const order = () => viewedPlace(keys.sort, 2 * columns2.length, -2);
    const matching = () => {
      const [by, direction, all] = [order() >> 1, order() % 2 ? -1 : 1, [...rows.keys()]];
      if (by >= 0) all.sort((a2, b) => compareKeys(figureOf(rows[a2][by]).value, figureOf(rows[b][by]).value, direction));
      return filtered(all, viewed(keys.filter) ?? "", textsOf);
    };
    const save = () => {
      const csv = csvOf({ ...table2, rows: matching().map((index2) => rows[index2]) });
      const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
      element("a", { href, download: `${name.replaceAll(" ", "-")}.csv` }).click();
    };
    const showAll = () => {
      remember({ [keys.all]: 1 });
      body.rows[FIRST_ROWS].tabIndex = -1;
      body.rows[FIRST_ROWS].focus();
    };
    const filter2 = element("input", {
      type: "search",
      "aria-label": `Filter the ${name}`,
      placeholder: "Filter",
      autocomplete: "off"
    });
    filter2.value = viewed(keys.filter) ?? "";
    filter2.addEventListener("input", () => remember({ [keys.filter]: filter2.value }));
    const heads = columns2.map(({ title }, at) => {
      const sort3 = button(inline(title), () => remember({ [keys.sort]: 2 * at + Number(order() === 2 * at) }));
      return element("th", { class: classOf(columns2, at), scope: "col" }, sort3);
    });
    const [body, more] = [element("tbody"), button([], showAll, { class: "more" })];
    const grid = element("table", {}, rowGroup("thead", [heads]), body);
    const frame2 = element("div", { class: "scroll tall", tabindex: "0" }, grid);
    const whole = element("div", {}, filter2, button(["Save as CSV"], save, { class: "save" }), frame2, more);
    return watching(whole, Object.values(keys), () => {
      for (const [at, head] of heads.entries()) head.ariaSort = ["ascending", "descending"][order() - 2 * at] ?? null;
      const all = matching();
      const shown = viewed(keys.all) ? all : all.slice(0, FIRST_ROWS);
      more.hidden = shown.length === all.length;
      more.textContent = `Show all ${formatCount(all.length)}`;
      body.replaceChildren(...shown.map((index2) => rowNode(table2, index2)));
    });
  }

  // src/tasks/ranking/page.ts
  var COLUMNS = [
    { title: "Rank", kind: "count", empty: "not found" },
    { title: "Document", kind: "quoted" },
    { title: "Grade", kind: "count", empty: "unjudged" }
  ];
  function listNode(title, list) {
    const rows = list.map((row) => row.map((value2) => ({ value: value2, strong: (row[2] ?? 0) > 0 })));
    return figure(title, tableNode({ kind: "table", columns: COLUMNS, rows }));
  }
  var rankingPage = {
    sections({ pageData }) {
      const queries = pageData ?? [];
      if (queries.length === 0) return [];
      const ids = queries.map(({ id }) => id);
      const chosen = picker("query", "Query", ids);
      const body = live({}, ["query"], () => {
        const { shown, baseline, now } = queries[chosen.place()];
        const texts = Object.entries(shown).map(([name, text3]) => paragraph(`${quote(name)}: ${quoteLong(text3)}`));
        const lists = [...baseline ? [listNode("Baseline", baseline)] : [], listNode("Now", now)];
        return [...texts, element("div", { class: "images" }, ...lists)];
      });
      const key = "Each list has its top ten, and then up to five more of the relevant documents. Those are in bold.";
      return [section("lists", "One query\u2019s documents", chosen.node, body, notes(key))];
    }
  };

  // src/tasks/regression/page.ts
  function scatter(title, label, rows, heightOf) {
    const truths = rows.now.map(([truth]) => truth);
    const exact = [Math.min(...truths), Math.max(...truths)].map((truth) => [truth, truth]);
    const at = { x: ([truth]) => truth, y: heightOf };
    const plot2 = chart(title, {
      height: 300,
      marginLeft: 56,
      x: { label: "Truth", ticks: 4, nice: true },
      y: { label, ticks: 5, nice: true, grid: true },
      marks: [
        dot(rows.baseline, { ...at, r: 2.5, stroke: BASELINE_LINE.stroke, strokeWidth: 1, opacity: 0.6 }),
        dot(rows.now, { ...at, r: 2, fill: NEW_LINE.stroke, opacity: 0.7 }),
        line2(exact, { ...at, strokeWidth: 1 })
      ]
    });
    return figure(title, plot2);
  }
  var regressionPage = {
    sections({ pageData }) {
      const rows = pageData;
      if (!rows) return [];
      const caption = notes(
        "Each blue dot is a row, and an exact prediction lies on the line.",
        rows.baseline.length > 0 && "The orange rings are the baseline\u2019s.",
        rows.isSample && "These are a sample of the rows, with the worst added."
      );
      const charts = [
        scatter("Prediction against truth", "Prediction", rows, ([, prediction]) => prediction),
        scatter("Residuals", "Prediction \u2212 truth", rows, ([truth, prediction]) => prediction - truth)
      ];
      return [section("predictions", "Predictions", caption, element("div", { class: "charts" }, ...charts))];
    }
  };

  // src/tasks/single-label/page.ts
  var singleLabelPage = {
    thresholdAdvice({ classes, positive: positive2 }, label, threshold2) {
      const others = classes.filter((entry) => entry.label !== label);
      if (others.length !== 1)
        return `These figures are for ${quote(label)} against the rest. \`decision-threshold\` needs two classes, so it cannot make this cut.`;
      const setting = `To predict at this threshold, set ${quote(`decision-threshold: ${threshold2}`)}`;
      if (positive2 === label) return `${setting}.`;
      if (positive2 !== null)
        return `Do not use this threshold as \`decision-threshold\`, which cuts the score of ${quote(positive2)} and would give other figures. Choose ${quote(positive2)} above to find one.`;
      const [other] = others;
      return `${setting} and ${quoteLong(`positive: ${label}`)}. If your only score column is for ${quote(other.label)}, also set ${quoteLong(`score-of: ${other.label}`)}.`;
    }
  };

  // src/data/limits.ts
  var MIB = 2 ** 20;
  var LIMITS = {
    rows: 2e7,
    /** Class codes are stored in 16 bits. */
    classes: 5e4,
    tallyCells: 2e6,
    sliceValues: 1e4,
    /** The slices of a gap or a ratio with `+ noise`, which tests every pair. */
    testedSlices: 500,
    /** The columns of `find-slices`. */
    searchedColumns: 200,
    /** Every slice keeps counts for every class. */
    sliceClasses: 1e6,
    scores: 1e8,
    /** The runs of one model. */
    runs: 50,
    /** Runs times rows, and also the labels in all the different label sets. */
    answers: 1e8,
    /** The broken rows that a result lists. `rows-file` has them all. */
    listedRows: 2e3,
    /** The rows that a result gives for a failed check, and as a sample of those that changed. */
    exampleRows: 20,
    columns: 1e5,
    labelLength: 1e3,
    recordBytes: 8 * MIB,
    unpackedBytes: 2048 * MIB,
    /** JSON that is one object, and a workbook, which are parsed whole. */
    documentBytes: 256 * MIB,
    idBytes: 1024 * MIB,
    /** Rules, label maps, confusion matrices and cost matrices, which are read whole. */
    smallFileBytes: 32 * MIB
  };

  // src/result/check-words.ts
  function conditionsText(conditions) {
    return conditions.map(({ column: column2, operator = "=", value: value2 }) => {
      const isOrder = operator !== "=" && operator !== "!=" && parseDecimal(value2) !== null;
      return `${quote(column2)} ${operator.replace("!=", "\u2260")} ${isOrder ? value2 : quote(value2)}`;
    }).join(" and ");
  }

  // src/report/figures.ts
  function measureOf(name, counts) {
    return divide(COUNTS_METRICS.find((metric) => metric.name === name)?.ofCounts(counts, 1) ?? [0, 0]);
  }

  // src/report/wording.ts
  var VERDICTS = {
    error: { icon: "\u{1F6D1}", words: "could not be evaluated" },
    fail: { icon: "\u274C", words: "failed" },
    unchecked: { icon: "\u26AA", words: "unchecked" },
    pass: { icon: "\u2705", words: "passed" },
    "not-run": { icon: "\u23ED\uFE0F", words: "not run" }
  };
  function titleOf(name, scope) {
    return capitalised(metricTitle(name, scope));
  }
  function distinctLength(labels, least2) {
    let length2 = least2;
    const differ = () => new Set(labels.map((label) => shorten(label, length2))).size === labels.length;
    while (length2 < LIMITS.labelLength && !differ()) length2 = Math.ceil(length2 * 1.25);
    return length2;
  }

  // src/page/blocks.ts
  function nodeOf(block) {
    switch (block.kind) {
      case "verdict":
        return element("h1", {}, `${VERDICTS[block.status].icon} `, ...inline(block.text));
      case "text":
      case "small":
        return paragraph(block.line, block.kind);
      case "list":
        return element("ul", {}, ...block.items.map((item) => element("li", {}, ...inline(item))));
      case "fold":
        return Object.assign(folded(block.title, ...block.blocks.map(nodeOf)), block.id && { id: block.id });
      case "table":
        return tableNode(block);
    }
  }
  function sectionOf(block) {
    return block.kind === "fold" && block.id && !block.isClosed ? section(block.id, block.title, ...block.blocks.map(nodeOf)) : nodeOf(block);
  }

  // src/page/score-charts.ts
  var ROC = ["fpr", "recall"];
  var PRECISION_RECALL = ["recall", "precision"];
  function pointsOn(curve, axes, cuts) {
    const points = cuts.map((cut2) => axes.map((name) => cut2 && measureOf(name, countsAt(curve, cut2.tp, cut2.fp))));
    return points.filter((point3) => point3.every((value2) => typeof value2 === "number"));
  }
  function precisionPoints(curve) {
    const points = pointsOn(curve, PRECISION_RECALL, curve.points);
    return points.length > 0 ? [[0, points[0][1]], ...points] : [];
  }
  var DIAGONAL = line2([0, 1], { x: identity$13, y: identity$13, strokeOpacity: 0.25, strokeWidth: 1 });
  function dots({ now, baseline, marks: marks2 }, axes, cut2) {
    const diamonds = (points, stroke, label) => dot(points, { symbol: "diamond", r: 5, stroke, fill: "var(--tint)", strokeWidth: 2, ariaLabel: () => label });
    const [own, before] = ["now", "baseline"].map((model) => marks2.map((mark) => mark[model]));
    return [
      baseline && diamonds(pointsOn(baseline, axes, before), BASELINE_LINE.stroke, "the baseline\u2019s operating point"),
      diamonds(pointsOn(now, axes, own), NEW_LINE.stroke, "operating point"),
      dot(pointsOn(now, axes, [cut2]), { r: 4, fill: "currentColor" })
    ];
  }
  function square3(title, caption, [x2, y2], marks2) {
    const axis2 = { domain: [0, 1], ticks: 5 };
    const plot2 = chart(title, { height: 300, x: { ...axis2, label: x2 }, y: { ...axis2, label: y2, grid: true }, marks: marks2 });
    return figure(title, plot2, notes(caption));
  }
  var CLEAR = 3;
  function excess(bins) {
    const size = ({ rows, effectiveRows = rows }) => effectiveRows;
    const variance2 = sumOf(bins, (bin2) => size(bin2) * Math.max(...[bin2.probability, bin2.share].map((p) => p * (1 - p))));
    return variance2 === 0 ? 0 : sumOf(bins, (bin2) => size(bin2) * (bin2.probability - bin2.share)) / Math.sqrt(variance2);
  }
  function calibrationVerdict(all) {
    const sentences = [true, false].flatMap((isHigh) => {
      const bins = all.filter(({ probability: probability2 }) => probability2 >= 0.5 === isHigh);
      const gap = excess(bins);
      if (Math.abs(gap) <= CLEAR) return [];
      const { probability, share } = bins.reduce((a2, b) => gap * excess([b]) > gap * excess([a2]) ? b : a2);
      const kind = `${gap > 0 === isHigh ? "overconfident" : "underconfident"}${isHigh ? "" : " in ruling the class out"}`;
      return [
        `The model is ${kind}: where it says ${decimal(probability)}, ${percent(share)} of the rows are the class.`
      ];
    });
    return sentences.join(" ") || "These rows do not show that the model is overconfident or underconfident.";
  }
  function calibrationChart(view) {
    const bins = view.now.calibration;
    if (bins.length === 0) return paragraph("The scores are not probabilities, so there is no calibration curve.");
    const sizes = bins.map(({ rows }) => formatCount(rows)).join(" \xB7 ");
    const caption = `${calibrationVerdict(bins)} On the diagonal, a probability comes true as often as it says. From the left, the bins have ${sizes} rows.`;
    const fullest = Math.max(...bins.map(({ rows }) => rows));
    const dot3 = ({ probability, share, rows }) => dot([[probability, share]], { r: 2 + 7 * Math.sqrt(rows / fullest), fill: NEW_LINE.stroke });
    const lines = bothLines(view, ({ calibration }) => calibration.map(({ probability, share }) => [probability, share]));
    const axes = ["Predicted probability", "Share that is the class"];
    return square3("Calibration", caption, axes, [DIAGONAL, lines, bins.map(dot3)]);
  }
  function scoreCharts(view, cut2, hasTrueNegatives) {
    const { now, baseline } = view;
    const area2 = (name) => `${titleOf(name, "class")} ${decimal(now.areas?.[name])}${baseline ? `, and ${decimal(baseline.areas?.[name])} for the baseline` : ""}.`;
    const areas = Object.keys(now.areas ?? {}).filter((name) => name !== "roc_auc");
    const steps = [bothLines(view, precisionPoints, "step-before"), dots(view, PRECISION_RECALL, cut2)];
    const precisionRecall = square3("Precision and recall", areas.map(area2).join(" "), ["Recall", "Precision"], steps);
    if (!hasTrueNegatives) return [precisionRecall];
    const marks2 = [
      DIAGONAL,
      bothLines(view, (curve) => pointsOn(curve, ROC, [{ tp: 0, fp: 0 }, ...curve.points])),
      dots(view, ROC, cut2)
    ];
    const roc = square3("ROC", `${area2("roc_auc")} The diagonal is chance.`, ["False positive rate", "Recall"], marks2);
    return [roc, precisionRecall, calibrationChart(view)];
  }

  // src/page/curves.ts
  function viewsOn({ now, baseline, compared, marks: marks2 = [] }, scope = "") {
    const all = marks2.map((mark) => ({ name: mark.name, now: mark, baseline: compared ? void 0 : mark.baseline }));
    const everyRow2 = { name: `All rows${scope}`, now, baseline: compared ? null : baseline, marks: all };
    if (!compared) return [everyRow2];
    const shared = marks2.flatMap(
      (mark) => mark.compared ? [{ name: mark.name, now: mark.compared, baseline: mark.baseline }] : []
    );
    return [{ name: `Shared rows${scope}`, now: compared, baseline, marks: shared }, everyRow2];
  }
  function viewsOf(curves2) {
    const ofSlices = (curves2.slices ?? []).flatMap((slice5) => viewsOn(slice5, ` where ${conditionsText(slice5.where)}`));
    return [...viewsOn(curves2), ...ofSlices];
  }
  function exactShare(value2) {
    return typeof value2 === "number" ? decimal(value2, digitsToShow(value2 - Number(value2.toFixed(3)), 4)) : decimal(value2);
  }
  function operatingPoints(views) {
    const rows = views.flatMap((view, place) => view.marks.map((mark) => ({ ...mark, view, place })));
    const thresholdCell = ({ now: { threshold: threshold2 }, view, place }) => {
      const stop = view.now.points.find((point3) => point3.threshold === threshold2);
      const link2 = stop && { to: "threshold", view: { rows: place, threshold: stop.threshold } };
      return { value: String(threshold2 ?? "\u2013"), link: link2 };
    };
    return tableOf(rows, [
      { title: "Operating point", kind: "text", cell: ({ name }) => `\u25C7 ${name}` },
      views.length > 1 && { title: "Rows", kind: "text", cell: ({ view }) => view.name },
      { title: "Value", kind: "value", cell: ({ now }) => exactShare(now.value) },
      { title: "Threshold", kind: "value", cell: thresholdCell },
      { title: "Baseline\u2019s value", kind: "value", cell: ({ baseline }) => baseline && exactShare(baseline.value) },
      {
        title: "Baseline\u2019s threshold",
        kind: "value",
        cell: ({ baseline }) => baseline && String(baseline.threshold ?? "\u2013")
      }
    ]);
  }
  function nearest(points, gapOf) {
    return points.reduce((a2, b) => Math.abs(gapOf(b)) <= Math.abs(gapOf(a2)) ? b : a2);
  }
  function readings({ now }, point3, hasTrueNegatives) {
    const cut2 = countsAt(now, point3.tp, point3.fp);
    const figures = ["recall", "precision", hasTrueNegatives ? "fpr" : "f1"].map(
      (name) => `${titleOf(name, "class")} ${exactShare(measureOf(name, cut2))}`
    );
    const counts = Object.entries(cut2).filter(([outcome]) => hasTrueNegatives || outcome !== "tn").map(([outcome, count2]) => `${outcome.toUpperCase()} ${formatCount(count2)}`);
    return [
      element("p", { id: "figures" }, figures.join(" \xB7 ")),
      element("p", { id: "at-threshold" }, counts.join(" \xB7 "))
    ];
  }
  function slider(points, usual, draw2) {
    const stops = points.toReversed();
    const wanted = parseDecimal(viewed("threshold") ?? "") ?? usual;
    const input = element("input", { id: "threshold", type: "range", "aria-label": "Threshold", autocomplete: "off" });
    input.max = String(stops.length - 1);
    input.valueAsNumber = stops.indexOf(nearest(points, ({ threshold: threshold2 }) => threshold2 - wanted));
    const [output, body] = [element("output"), element("div")];
    const update = () => {
      output.value = String(stops[input.valueAsNumber].threshold);
      input.ariaValueText = output.value;
      body.replaceChildren(...draw2(stops[input.valueAsNumber]));
    };
    input.addEventListener("input", update);
    input.addEventListener("change", () => remember({ threshold: output.value }));
    update();
    return [element("label", {}, "Threshold ", input, output), body];
  }
  function classCurves(curves2, result, task) {
    const { label, now, today } = curves2;
    const views = viewsOf(curves2).filter((view) => view.now.points.length > 0);
    const usual = nearest(now.points, ({ tp, fp }) => tp + fp - today.tp - today.fp).threshold;
    const names = views.map(({ name }) => unquoted(name));
    const rows = picker("rows", "Count", names);
    const body = live({}, ["rows"], () => {
      const view = views[rows.place()];
      return slider(view.now.points, usual, (point3) => [
        ...readings(view, point3, result.hasTrueNegatives),
        element("p", { id: "setting" }, ...inline(task.thresholdAdvice?.(result, label, point3.threshold) ?? "")),
        element("div", { class: "charts" }, ...scoreCharts(view, point3, result.hasTrueNegatives))
      ]);
    });
    const marks2 = element("div", { id: "marks" }, ...operatingPoints(views).map(nodeOf));
    return views.length > 1 ? [marks2, rows.node, body] : [marks2, body];
  }
  function curvesSection(result, task) {
    const todayOf = (label) => result.classes.find((each) => each.label === label) ?? { tp: 0, fp: 0 };
    const ofClasses = result.curves.map((each) => ({ ...each, today: todayOf(each.label) }));
    const curves2 = [task.allClasses?.(result) ?? [], ofClasses].flat().filter(({ now }) => now.points.length > 0);
    if (curves2.length === 0) return [];
    const labels = curves2.map(({ label }) => label);
    const choice = picker("scores", "Scores of", labels, 0, { rows: null, threshold: null });
    const body = live({}, ["scores"], () => classCurves(curves2[choice.place()], result, task));
    const caption = notes(
      curves2.some(({ baseline }) => baseline) && BOTH_LINES,
      curves2.some(({ compared }) => compared) && "The test set changed. Comparisons use the rows that it shares with the baseline, and floors use all rows.",
      "The dot is the threshold: what scores at least this counts as the class. It starts nearest to today\u2019s predictions.",
      result.hasRuns && "The areas are means over the runs, except in a slice. Everything else here is the first run\u2019s.",
      result.isWeighted && "Counts are sums of weights."
    );
    return [section("curves", "Scores and the threshold", choice.node, body, caption)];
  }

  // src/page/distributions.ts
  var TABLED_PERCENTILES = { Lowest: 0, p5: 5, Median: 50, p95: 95, p99: 99, Highest: 100 };
  var LOG_FROM_RATIO = 20;
  function distributionFigure(distribution) {
    const { column: column2, now, baseline } = distribution;
    const values2 = [...now, ...baseline ?? []];
    const isLog = Math.min(...values2) > 0 && Math.max(...values2) > LOG_FROM_RATIO * Math.min(...values2);
    const scale = isLog ? { type: "log", label: "Value, on a log scale" } : { label: "Value", nice: true };
    const plot2 = chart(`The distribution of ${unquoted(quote(column2))}`, {
      height: 240,
      marginRight: 30,
      x: { ...scale, ticks: 3, tickFormat: ",~r" },
      y: { domain: [0, 100], label: "% of rows at or under the value", ticks: 5, grid: true },
      marks: [bothLines(distribution, (percentiles2) => percentiles2.map((value2, percent2) => [value2, percent2]))]
    });
    const table2 = tableOf(Object.entries(TABLED_PERCENTILES), [
      { title: "Percentile", kind: "text", cell: ([name]) => name },
      { title: "Baseline", kind: "value", cell: ([, percent2]) => baseline?.[percent2] },
      { title: "Now", kind: "value", cell: ([, percent2]) => now[percent2] }
    ]);
    return figure(quote(column2), plot2, ...table2.map(nodeOf));
  }
  function distributionsSection({ distributions = [], hasRuns }) {
    const caption = notes(
      distributions.some(({ baseline }) => baseline) && BOTH_LINES,
      "A line further to the right has higher values.",
      hasRuns && "Each percentile is the mean over the runs."
    );
    const charts = element("div", { class: "charts" }, ...distributions.map(distributionFigure));
    return distributions.length > 0 ? [section("distributions", "Numbers", caption, charts)] : [];
  }

  // src/report/sections/trend.ts
  var MOST_METRICS = 5;
  function trendsOf({ history: history2, metrics: metrics3 }) {
    const trends = Object.keys(history2.length < 2 ? {} : history2[history2.length - 1].metrics).flatMap((name) => {
      const saves = history2.flatMap(
        ({ metrics: { [name]: value2 } }, index2) => typeof value2 === "number" ? { place: index2, value: value2 } : []
      );
      const [now, sign3] = [metrics3[name], betterWay(name) === "lower" ? -1 : 1];
      if (findMetric(name, "overall")?.name !== name || typeof now !== "number" || saves.length === 0) return [];
      return { name, saves, now, best: saves.reduce((a2, b) => sign3 * b.value >= sign3 * a2.value ? b : a2) };
    });
    return trends.slice(0, MOST_METRICS);
  }

  // src/page/history.ts
  var COLOURS = ["#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7"];
  var NAME_ROOM = 100;
  function saveNames(history2) {
    const commits = history2.map(({ commit }) => commit && visible(commit.slice(0, 7)));
    return commits.map((commit, index2) => {
      if (!commit) return `save ${index2 + 1}`;
      const earlier = commits.slice(0, index2).filter((other) => other === commit).length;
      return commits.indexOf(commit) === commits.lastIndexOf(commit) ? commit : `${commit} (${earlier + 1})`;
    });
  }
  function historySection(result) {
    const saves = [...saveNames(result.history), "now"];
    const lines = trendsOf(result).map(({ name, saves: values2, best, now }) => {
      const [metric, all] = [titleOf(name, "overall"), [...values2, { place: saves.length - 1, value: now }]];
      return all.map((save) => ({ ...save, metric, isBest: save === best }));
    });
    if (lines.length === 0) return [];
    const [points, metrics3] = [lines.flat(), lines.map(([{ metric }]) => metric)];
    const title = ({ place, metric, value: value2, isBest }) => `${saves[place]}: ${metric} ${decimal(value2, 4)}${isBest ? ", the best" : ""}`;
    const at = { x: "place", y: "value" };
    const width = Math.min(Math.max(720, 20 * saves.length), document.querySelector("main")?.clientWidth || Infinity);
    const every = Math.ceil(NAME_ROOM * saves.length / width);
    const ticks2 = [...saves.keys()].filter((place) => (saves.length - 1 - place) % every === 0);
    const plot2 = chart("The headline metrics at each save", {
      width,
      height: 280,
      marginLeft: 56,
      x: { type: "point", label: null, ticks: ticks2, tickFormat: (place) => saves[place] },
      y: { label: null, nice: true, ticks: 5, grid: true },
      color: { domain: metrics3, range: COLOURS },
      symbol: { domain: metrics3, legend: true },
      marks: [
        line2(points, { ...at, stroke: "metric" }),
        dot(points, { ...at, stroke: "metric", symbol: "metric", r: 3.5 }),
        dot(points, { ...at, filter: "isBest", r: 9, ariaLabel: title }),
        tip(points, pointer2({ ...at, title }))
      ]
    });
    const cell2 = (point3) => point3?.isBest ? [{ strong: `best: ${decimal(point3.value, 4)}` }] : decimal(point3?.value, 4);
    const rows = saves.map((save, place) => [
      quote(save),
      ...lines.map((line3) => cell2(line3.find((each) => each.place === place)))
    ]);
    const figures = folded("The figures, newest first", tableNode(table(1, ["Save", ...metrics3], rows.toReversed())));
    const caption = notes("A ring marks each metric\u2019s best save. Each save was measured on the test set of its day.");
    return [section("history", "History", plot2, caption, figures)];
  }

  // src/report/matrix.ts
  var CORNER = "truth \u2193 predicted \u2192";
  var [OTHER, UNKNOWN2, NOTHING] = [-1, -2, -3];
  var TOTAL2 = -4;
  var Cells = class {
    all = [];
    rows = /* @__PURE__ */ new Map();
    at({ truth, prediction }) {
      const row = cached(this.rows, truth, () => /* @__PURE__ */ new Map());
      let cell2 = row.get(prediction);
      if (!cell2) {
        cell2 = { truth, prediction, count: 0, now: 0, before: 0 };
        row.set(prediction, cell2);
        this.all.push(cell2);
      }
      return cell2;
    }
    add(place, { count: count2, now, before }) {
      const cell2 = this.at(place);
      cell2.count += count2;
      cell2.now += now;
      cell2.before += before;
    }
  };
  var isFilled = ({ count: count2, now, before }) => count2 + now + before > 0;
  var Matrix = class {
    constructor(data2, shown = [...data2.labels.keys()]) {
      this.data = data2;
      this.shown = shown;
      for (const cell2 of [...data2.cells, ...data2.totals]) this.cells.add(this.inSight(cell2), cell2);
      const isUsed = (place) => isFilled(this.total("truth", place)) || isFilled(this.total("prediction", place));
      const classes = shown.length < data2.labels.length || isUsed(OTHER) ? [...shown, OTHER] : shown;
      this.rows = [...classes, ...data2.nothing.truth ? [NOTHING] : [], TOTAL2];
      this.columns = [
        ...classes,
        ...[UNKNOWN2, NOTHING, TOTAL2].filter((place) => isUsed(place) || this.rows.includes(place))
      ];
    }
    data;
    shown;
    rows;
    columns;
    cells = new Cells();
    /** Where a cell of the whole matrix is counted in this one. */
    inSight({ truth, prediction }) {
      const placeOf = (place) => place < 0 || this.shown.includes(place) ? place : OTHER;
      return { truth: placeOf(truth), prediction: placeOf(prediction) };
    }
    /** Right and wrong rows would mix where the other classes meet. */
    exists({ truth, prediction }) {
      return truth !== prediction || truth >= 0 || truth === TOTAL2;
    }
    amounts(place) {
      return this.cells.at(place);
    }
    total(side, place) {
      return this.cells.at({ truth: TOTAL2, prediction: TOTAL2, [side]: place });
    }
    /** Whether some of a cell may have been left out, so that it must not pass for a zero. */
    isCut(place) {
      const isCutIn = (side) => this.data.cut[side].some((each) => each === place[side] || place[side] === OTHER);
      const isWhole = place.truth !== OTHER && place.prediction !== OTHER && isFilled(this.amounts(place));
      return !isWhole && isCutIn("truth") && isCutIn("prediction");
    }
    changeAt(place) {
      const { now, before } = this.amounts(place);
      return this.data.hasChanges ? differenceOf(now, before) : 0;
    }
    /** Users' text in it is quoted. */
    name(side, place, most) {
      const words = { [OTHER]: "other", [UNKNOWN2]: "not a class", [NOTHING]: this.data.nothing[side], [TOTAL2]: "Total" };
      return words[place] ?? quote(this.data.labels[place], most);
    }
    cellName(place, most) {
      const [truth, prediction] = [
        this.name("truth", place.truth, most),
        this.name("prediction", place.prediction, most)
      ];
      if (place.prediction === NOTHING) return `${truth} with no prediction`;
      return place.truth === NOTHING ? `${prediction} predicted where there is nothing` : `${truth} predicted as ${prediction}`;
    }
  };

  // src/page/heat-map.ts
  var MODES = ["Counts", "Share of row", "Share of column", "Change from baseline"];
  var DEEPEST_PERCENT = 62;
  var ARROWS = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1]
  };
  function shaderOf(matrix, mode2) {
    const most = (size) => matrix.data.cells.reduce((top2, cell2) => Math.max(top2, size(cell2)), Number.MIN_VALUE);
    const right2 = most(({ truth, prediction, count: count2 }) => truth === prediction ? count2 : 0);
    const wrong = most(({ truth, prediction, count: count2 }) => truth === prediction ? 0 : count2);
    const largestChange = most(({ now, before }) => Math.abs(now - before));
    return (place) => {
      const [{ count: count2 }, change] = [matrix.amounts(place), matrix.changeAt(place)];
      const isRight = place.truth === place.prediction;
      const shade = (text3, share2, isGood = isRight) => ({
        text: text3,
        colour: isGood ? "var(--good)" : "var(--bad)",
        depth: Math.min(1, Math.sqrt(share2))
      });
      if (mode2 === "Change from baseline")
        return shade(signedText(change, "count"), Math.abs(change) / largestChange, isRight === change > 0);
      if (mode2 === "Counts" || count2 === 0) return shade(formatCount(count2), count2 / (isRight ? right2 : wrong));
      const side = mode2 === "Share of row" ? "truth" : "prediction";
      const share = count2 / matrix.total(side, place[side]).count;
      return shade(percent(share), share);
    };
  }
  var cellKey = ({ truth, prediction }) => `${truth}_${prediction}`;
  function heatMap(matrix, { failed, corner }, mode2) {
    const { rows, columns: columns2, data: data2 } = matrix;
    const [shade, isChange] = [shaderOf(matrix, mode2), mode2 === "Change from baseline"];
    const margin = (content = "") => element("td", { class: "margin" }, ...inline(content));
    const share = (figure2) => margin(figure2 && (isChange ? changePieces(figure2.change, figure2.metric) : decimal(figure2.value)));
    const cell2 = (place) => {
      if (place.truth === TOTAL2 || place.prediction === TOTAL2)
        return margin(isChange ? signedText(matrix.changeAt(place), "count") : formatCount(matrix.amounts(place).count));
      if (!matrix.exists(place)) return element("td");
      const { text: text3, colour, depth } = matrix.isCut(place) ? { text: "?", colour: "gray", depth: 0 } : shade(place);
      const attributes = {
        value: cellKey(place),
        "aria-label": unquoted(`${matrix.cellName(place, LIMITS.labelLength)}: ${text3}`),
        class: `cell${place.truth === place.prediction ? " diagonal" : ""}${depth === 0 ? " zero" : ""}`,
        style: `background: color-mix(in srgb, ${colour} ${depth * DEEPEST_PERCENT}%, transparent)`
      };
      return element("td", {}, element("button", attributes, text3));
    };
    const labels = rows.flatMap((place) => data2.labels[place] ?? []);
    const length2 = distinctLength(labels, 20);
    const heading = (side, place, name = inline(matrix.name(side, place, length2))) => {
      const attributes = { title: data2.labels[place], tabindex: side === "truth" ? "0" : "-1" };
      const content = place < 0 ? name : [button(name, () => follow({ to: "one-class", filter: String(place) }), attributes)];
      const ofRow = { scope: "row", class: `row-name${failed[place] ? " failed" : ""}` };
      return element("th", side === "truth" ? ofRow : { scope: "col" }, ...content);
    };
    const head = [
      element("th", { class: "row-name" }, CORNER),
      ...columns2.map((place) => heading("prediction", place)),
      heading("prediction", TOTAL2, ["Recall"])
    ];
    const lines = rows.map((truth) => [
      heading("truth", truth),
      ...columns2.map((prediction) => cell2({ truth, prediction })),
      share(data2.margins.truth[truth])
    ]);
    const overall = share(corner);
    overall.prepend(element("small", {}, titleOf(corner.metric, "overall")));
    const precisions = columns2.map((place) => share(data2.margins.prediction[place]));
    const foot = [...lines.splice(-1), [heading("truth", TOTAL2, ["Precision"]), ...precisions, overall]];
    const look = columns2.length <= 6 ? "roomy" : labels.some((label) => label.length > 5) ? "upright" : "";
    const parts = [rowGroup("thead", [head]), rowGroup("tbody", lines), rowGroup("tfoot", foot)];
    return element("div", { class: "scroll" }, withKeys(element("table", { class: `heat ${look}` }, ...parts)));
  }
  function withKeys(table2) {
    const cells = [...table2.querySelectorAll(".cell")];
    const makeTabStop = (stop) => {
      for (const cell2 of cells) cell2.tabIndex = cell2 === stop ? 0 : -1;
    };
    table2.addEventListener("keydown", (event) => {
      const [from2, step2] = [event.target.closest("td"), ARROWS[event.key]];
      if (!from2 || !step2) return;
      const row = table2.rows[from2.parentElement.rowIndex + step2[0]];
      const to = row?.cells[from2.cellIndex + step2[1]]?.querySelector(".cell");
      if (!to) return;
      event.preventDefault();
      makeTabStop(to);
      to.focus();
      to.scrollIntoView({ block: "nearest", inline: "nearest" });
    });
    return watching(table2, ["cell"], () => {
      const chosen = cells.find(({ value: value2 }) => value2 === viewed("cell"));
      for (const cell2 of cells) cell2.ariaCurrent = cell2 === chosen ? "true" : null;
      makeTabStop(chosen ?? cells.find((cell2) => cell2.tabIndex === 0) ?? cells[0]);
    });
  }

  // src/page/overview.ts
  var MOST_DOTS = 3e3;
  var LARGEST_RADIUS = 6;
  var REACH = 4;
  function mixUpsIn({ cells }) {
    return cells.filter(({ truth, prediction }) => truth !== prediction && truth >= 0 && prediction >= 0);
  }
  function overview(matrix, mode2, chosen, onPick) {
    const [size, shade] = [matrix.data.labels.length, shaderOf(matrix, mode2)];
    const all = mixUpsIn(matrix.data).map((cell2) => ({ ...cell2, ...shade(cell2) })).filter(({ depth }) => depth > 0).sort((a2, b) => b.depth - a2.depth);
    const stronger = all.filter(({ depth }) => depth > (all[MOST_DOTS]?.depth ?? 0));
    const dots2 = (stronger.length > 0 ? stronger : all).toReversed();
    const radius2 = ({ depth }) => Math.max(1, depth * LARGEST_RADIUS);
    const title = (dot3) => unquoted(`${matrix.cellName(dot3)}: ${dot3.text}`);
    const axis2 = {
      domain: [-0.5, size - 0.5],
      ticks: Array.from({ length: 5 }, (_, tick) => Math.floor(tick * size / 5)),
      tickFormat: (place) => unquoted(matrix.name("prediction", place, 9)),
      labelAnchor: "center",
      labelArrow: "none"
    };
    const at = { x: "prediction", y: "truth", sort: null };
    const ringed = chosen && chosen.truth >= 0 && chosen.prediction >= 0 ? [chosen] : [];
    const reach = { stroke: "transparent", strokeWidth: 2 * REACH };
    const ring = { r: LARGEST_RADIUS + 3, strokeWidth: 2, pointerEvents: "none", ariaLabel: () => "chosen cell" };
    const plot2 = chart("Confusions among all the classes", {
      height: 320,
      marginTop: 70,
      marginLeft: 70,
      marginRight: 30,
      marginBottom: 10,
      x: { ...axis2, axis: "top", tickRotate: -35, label: "predicted" },
      y: { ...axis2, reverse: true, label: "truth" },
      r: { type: "identity" },
      marks: [
        frame({ strokeOpacity: 0.3 }),
        dot(dots2, { ...at, ...reach, r: radius2, title, fill: "colour", fillOpacity: 0.7, className: "dots" }),
        dot(ringed, { ...at, ...ring })
      ]
    });
    for (const [index2, circle2] of plot2.querySelectorAll(".dots circle").entries())
      circle2.addEventListener("click", () => onPick(dots2[index2]));
    return plot2;
  }

  // src/page/matrix.ts
  var MOST_WHOLE = 20;
  var WINDOW = 10;
  var GAP = 8;
  var CELL_TABLE = "rows of this cell";
  var [MOST_IDS, LONGEST_TEXT] = [5, 120];
  function around(anchors, data2) {
    const wrong = mixUpsIn(data2).map(({ truth, prediction }) => [truth, prediction]);
    const near = wrong.filter((pair2) => pair2.some((place) => anchors.includes(place)));
    return [.../* @__PURE__ */ new Set([...anchors, ...near.flat(), ...wrong.flat(), ...data2.labels.keys()])].slice(0, WINDOW);
  }
  function scrollClear(cell2) {
    const ofCell = cell2.getBoundingClientRect();
    const cover = document.querySelector("#cell:has(.close)")?.getBoundingClientRect();
    const overlaps = cover && ofCell.right > cover.left && ofCell.left < cover.right && ofCell.bottom > cover.top - GAP;
    if (overlaps) scrollBy(0, ofCell.bottom - cover.top + GAP);
  }
  var chosenButton = () => document.querySelector(".cell[aria-current]");
  function choose(choices) {
    remember({ ...choices, [filterKey(CELL_TABLE)]: null });
    const [cell2, details] = [chosenButton(), document.getElementById("cell")];
    if (!cell2 || !details) return;
    cell2.scrollIntoView({ block: "nearest", inline: "nearest" });
    scrollBy(0, Math.max(0, details.getBoundingClientRect().bottom - innerHeight));
    scrollClear(cell2);
  }
  function close() {
    chosenButton()?.focus({ preventScroll: true });
    remember({ cell: null });
  }
  function cellDetails(matrix, place, result) {
    const { isWeighted, runs, hasRuns, broken, examples, blocks } = result;
    const { item } = taskOf(result);
    const name = matrix.cellName(place, LONGEST_TEXT);
    if (matrix.isCut(place))
      return [paragraph(`${name}: this page does not hold its count, which may be above 0. The JSON result has it.`)];
    const isRight = place.truth === place.prediction;
    const isHere = (each) => cellKey(matrix.inSight(each)) === cellKey(place);
    const list = blocks.rows.flatMap((block) => block.kind === "fold" && block.id === "broken" ? block.blocks : []);
    const all = list.find((block) => block.kind === "table");
    const isInCell = broken.places.map((each) => isRight ? each.truth === place.truth : isHere(each));
    const rows = all?.rows.filter((_, at) => isInCell[at]) ?? [];
    const brokenIds = isRight ? [] : rows.map(([id]) => figureOf(id).value);
    const otherIds = examples.flatMap((each) => isHere(each) ? each.ids : []).filter((id) => !brokenIds.includes(id)).slice(0, MOST_IDS).map((id) => quote(id, LONGEST_TEXT));
    const [{ count: count2 }, change] = [matrix.amounts(place), matrix.changeAt(place)];
    const others = isWeighted || hasRuns || broken.isCut ? 0 : count2 - brokenIds.length;
    const othersAre = brokenIds.length === 0 ? "Ids" : others > 0 ? `${formatCount(others)} did not break` : "Other ids";
    const amount = isWeighted ? `a weight of ${formatCount(count2)}` : plural(count2, ...item);
    const moved = change === 0 ? "" : ` (${signedText(change, "count")} from the baseline)`;
    const said = [
      `${name}: ${amount}${runs > 1 ? " in the average run" : ""}${moved}. `,
      otherIds.length > 0 ? `${othersAre}: ${listed(otherIds, others)}. ` : "",
      broken.isCut && count2 > 0 ? `This page lists only some of the broken ${item[1]}. ` : ""
    ];
    if (!all || rows.length === 0) return [paragraph(said)];
    const lead = `${plural(rows.length, ...item)} ${isRight ? "of this class broke, and left this cell" : "broke"}:`;
    return [paragraph([...said, { strong: lead }]), tableNode({ ...all, name: CELL_TABLE, rows })];
  }
  function matrixSection(result) {
    const { focus, matrix: data2 } = result;
    const terms = taskOf(result);
    if (!data2) return [];
    const isLarge = data2.labels.length > MOST_WHOLE;
    const whole = new Matrix(data2);
    const offered = data2.hasChanges ? MODES : MODES.slice(0, -1);
    const modes = switcher("show", "Show", offered, Number(terms.matrix === "shares"));
    const centre = picker("around", "Around", data2.labels, focus, { beside: null, cell: null });
    const pickDot = (place) => choose({ cell: cellKey(place), around: place.truth, beside: place.prediction });
    const figures = live({ class: "beside" }, ["show", "around"], () => {
      const anchors = [centre.place(), viewedPlace("beside", data2.labels.length, centre.place())];
      const [matrix, mode2] = [isLarge ? new Matrix(data2, around(anchors, data2)) : whole, MODES[modes.place()]];
      const places = matrix.rows.flatMap((truth) => matrix.columns.map((prediction) => ({ truth, prediction })));
      const chosen = () => places.find((place) => cellKey(place) === viewed("cell"));
      const map2 = isLarge ? [live({ id: "overview" }, ["cell"], () => [overview(whole, mode2, chosen(), pickDot)])] : [];
      const details = live({ id: "cell", "aria-live": "polite" }, ["cell"], () => {
        const place = chosen();
        if (!place) return [paragraph(`Choose a cell for its ${terms.item[1]}, or a class for its counts.`)];
        return [button(["\xD7"], close, { class: "close", "aria-label": "Close" }), ...cellDetails(matrix, place, result)];
      });
      const grid = heatMap(matrix, result, mode2);
      for (const cell2 of grid.querySelectorAll(".cell"))
        cell2.addEventListener("click", () => choose({ cell: cell2.value }));
      grid.addEventListener("keyup", ({ target }) => scrollClear(target));
      return [grid, ...map2, details];
    });
    const caption = notes(
      "Truth is in rows and predictions in columns. Blue is right or better, and orange is wrong or worse.",
      result.isWeighted && "Counts are sums of weights, not rows.",
      isLarge && `The table shows ${WINDOW} of ${formatCount(data2.labels.length)} classes, and \u201Cother\u201D holds the rest of their errors.`,
      isLarge && "The map has a dot for each of the larger confusions; choose one to see it in the table."
    );
    return [section("matrix", "Confusion matrix", modes.node, isLarge ? centre.node : "", figures, caption)];
  }

  // src/report/sections/classes.ts
  function twoByTwo(label, counts) {
    const { tp, fn, fp, tn } = counts;
    const margin = (name) => `${titleOf(name, "class")} ${decimal(measureOf(name, counts))}`;
    const rows = [
      [quote(label), [{ strong: `TP ${formatCount(tp)}` }], `FN ${formatCount(fn)}`, tp + fn, margin("recall")],
      ["the rest", `FP ${formatCount(fp)}`, [{ strong: `TN ${formatCount(tn)}` }], fp + tn, margin("specificity")],
      ["Total", tp + fp, fn + tn, tp + fn + fp + tn],
      ["", margin("precision"), margin("npv"), "", margin("f1")]
    ];
    return table(1, [CORNER, quote(label), "the rest", "Total", ""], rows, "count");
  }

  // src/page/one-class.ts
  var OUTCOMES = ["fn", "fp", "tp", "tn"];
  var OF_POSITIVES2 = ["recall", "precision", "f1"];
  var WITH_NEGATIVES = [...OF_POSITIVES2, "specificity", "npv", "mcc"];
  var STEPS = 40;
  var FACTORS = [0.25, 0.5, 1, 2, 4];
  function whatIf(counts, varied, hasTrueNegatives) {
    const [today, outcome] = [counts[varied], varied.toUpperCase()];
    if (today === 0) return [paragraph(`${outcome} is 0, so no multiple of it changes a metric.`)];
    const valueAt = (name, factor) => measureOf(name, { ...counts, [varied]: today * factor });
    const names = hasTrueNegatives ? WITH_NEGATIVES : OF_POSITIVES2;
    const moving = names.filter((name) => hasMoved(changeOf(valueAt(name, 0.25), valueAt(name, 4))));
    const still = names.filter((name) => !moving.includes(name));
    const values2 = moving.flatMap((name) => FACTORS.flatMap((factor) => valueAt(name, factor) ?? []));
    const factors = Array.from({ length: STEPS + 1 }, (_, step2) => 4 ** (2 * step2 / STEPS - 1));
    const multiple = (name) => {
      const title = titleOf(name, "class");
      const point3 = (factor) => [factor, valueAt(name, factor)];
      const plot2 = chart(`${title} as ${outcome} varies`, {
        width: 160,
        height: 130,
        marginTop: 10,
        marginBottom: 24,
        marginLeft: 48,
        x: { type: "log", ticks: [0.25, 1, 4], tickFormat: (factor) => formatCount(today * factor), label: null },
        y: { domain: [Math.min(...values2), Math.max(...values2)], nice: 3, ticks: 3, grid: true },
        marks: [line2(factors.map(point3), NEW_LINE), dot([point3(1)], { r: 4, fill: "currentColor" })]
      });
      return figure(`${title} ${decimal(valueAt(name, 1))}`, plot2);
    };
    const unmoved = still.length > 0 && `It does not move ${listed(still.map((name) => titleOf(name, "class")))}.`;
    const header = ["Metric", ...FACTORS.map((factor) => `${outcome} ${formatCount(today * factor)}`)];
    const rows = names.map((name) => [titleOf(name, "class"), ...FACTORS.map((factor) => valueAt(name, factor))]);
    return [
      element("div", { class: "panels" }, ...moving.map(multiple)),
      notes(`${outcome} runs from a quarter to four times its value. The dot is today: ${formatCount(today)}.`, unmoved),
      folded("The charts\u2019 values", tableNode(table(1, header, rows, "share")))
    ];
  }
  function threeCounts(counts) {
    const rows = Object.entries({
      "Found (TP)": counts.tp,
      "Not found (FN)": counts.fn,
      "Wrongly predicted (FP)": counts.fp
    });
    const metrics3 = OF_POSITIVES2.map((name) => [titleOf(name, "class"), decimal(measureOf(name, counts))]);
    return table(1, ["Measure", "Value"], [...rows, ...metrics3], "count");
  }
  function classFormulas(counts, beta, hasTrueNegatives) {
    const terms = { TP: counts.tp, FN: counts.fn, FP: counts.fp, TN: counts.tn, \u03B2: beta };
    const rows = COUNTS_METRICS.filter((metric) => hasTrueNegatives || !readsCount(metric, "tn")).map(
      ({ title, formula, ofCounts }) => [
        capitalised(title),
        formula,
        formula.replace(/[TF][PN]|β/g, (term) => term === "\u03B2" ? String(beta) : formatCount(terms[term])),
        decimal(divide(ofCounts(counts, beta)))
      ]
    );
    return table(3, ["Metric", "Formula", "With these numbers", "Value"], rows);
  }
  function oneClassSection({ classes, focus, beta, hasTrueNegatives }) {
    if (classes.length === 0) return [];
    const outcomes = OUTCOMES.filter((outcome) => hasTrueNegatives || outcome !== "tn");
    const [labels, names] = [classes.map(({ label }) => label), outcomes.map((outcome) => outcome.toUpperCase())];
    const choice = picker("class", "Class", labels, focus);
    const vary = switcher("vary", "What if this count changed, and the others did not?", names);
    const chosen = () => classes[choice.place()];
    const counts = live({ id: "two-by-two" }, ["class"], () => [
      tableNode(hasTrueNegatives ? twoByTwo(labels[choice.place()], chosen()) : threeCounts(chosen()))
    ]);
    const charts = live(
      { id: "what-if" },
      ["class", "vary"],
      () => whatIf(chosen(), outcomes[vary.place()], hasTrueNegatives)
    );
    const formulas = live({ id: "class-formulas" }, ["class"], () => [
      tableNode(classFormulas(chosen(), beta, hasTrueNegatives))
    ]);
    const halves = [element("div", {}, choice.node, counts), element("div", {}, vary.node, charts)];
    const more = folded("The formulas, with this class\u2019s numbers", formulas);
    return [section("one-class", "One class against the rest", element("div", { class: "columns" }, ...halves), more)];
  }

  // src/page/style.css
  var style_default = `:root {
  color-scheme: light dark;
  --faint: light-dark(#59636e, #9ba5b0);
  --rule: light-dark(#d5dae0, #353d46);
  --tint: light-dark(#f1f3f5, #222830);
  --good: light-dark(#2b8fd0, #1f7fc0);
  --bad: light-dark(#e69f00, #c47400);
  --line: light-dark(#0072b2, #56b4e9);
  --extra: light-dark(#9a6700, #f0c24b);
  --red: light-dark(#b3400b, #ff9566);
}
main {
  max-width: 1120px;
  margin: 0 auto;
  padding: 0 clamp(4px, 1.5vw, 16px) 32px;
  font-family: system-ui, sans-serif;
  font-size: 15px;
  line-height: 1.5;
  overflow-wrap: anywhere;
}
h1 {
  font-size: clamp(19px, 4vw, 24px);
}
h2 {
  margin: 32px 0 12px;
  padding-top: 16px;
  border-top: 1px solid var(--rule);
  font-size: 18px;
}
code {
  padding: 1px 4px;
  border-radius: 4px;
  background: var(--tint);
  font-size: 0.9em;
}
small,
.small,
.zero {
  color: var(--faint);
  font-size: 13px;
}
p,
summary,
figure,
fieldset {
  margin: 8px 0;
  padding: 0;
  border: 0;
}
figcaption,
legend,
output,
#figures,
.diagonal,
nav [aria-current] {
  font-weight: 700;
}
svg[aria-label] {
  --plot-background: Canvas;
  font-size: 12px;
}
:focus-visible {
  outline: 3px solid var(--line);
  outline-offset: -2px;
}
.better {
  color: var(--line);
}
.worse {
  color: var(--red);
}
nav [aria-current]::before {
  content: "\u25B8 ";
}

/* Controls */
summary,
button,
.dots {
  cursor: pointer;
}
button,
select,
input {
  max-width: 50vw;
  margin: 4px 8px 4px 0;
  font: inherit;
  vertical-align: middle;
}
[type="range"] {
  width: 240px;
}
label {
  display: inline-block;
  margin-right: 16px;
}

/* Things side by side, where there is room */
.charts,
.beside,
.columns,
.images,
.panels {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 32px;
  align-items: start;
  > * {
    max-width: 100%;
  }
}
.panels {
  column-gap: 8px;
}
.columns > * {
  flex: 1 1 440px;
  min-width: 0;
}
.charts figure {
  width: 320px;
}

/* Tables. Collapsed borders would scroll away from the cells that stay in place. */
table {
  border-spacing: 0;
  font-size: clamp(13px, 2.5vw, 15px);
  font-variant-numeric: tabular-nums;
  overflow-wrap: normal;
}
th,
td {
  padding: 4px clamp(6px, 1vw, 12px);
  border-bottom: 1px solid var(--rule);
  text-align: right;
}
:where(table) button {
  max-width: none;
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  text-align: inherit;
}
td.r:not(#two-by-two *),
.heat td {
  white-space: nowrap;
}
.l {
  text-align: left;
}
.link {
  text-decoration: underline var(--line);
}
td small,
.panels small {
  display: block;
  font-size: 11px;
}
[aria-sort="ascending"]::after {
  content: " \u2191";
}
[aria-sort="descending"]::after {
  content: " \u2193";
}
.scroll {
  overflow: auto;
  /* What the keyboard moves to comes out from under the cells that stay in place. */
  scroll-padding: 64px min(140px, 24vw) 0 min(240px, 38vw);
}
.tall {
  max-height: 85vh;
}
.long {
  display: block;
  min-width: min(260px, 50vw);
  max-width: 520px;
  overflow-wrap: anywhere;
}
.row-name,
.tall thead {
  position: sticky;
  left: 0;
  z-index: 1;
  background: Canvas;
}
.tall thead {
  top: 0;
  z-index: 2;
}
tr.failed > * {
  background: color-mix(in srgb, var(--red) 10%, Canvas);
}
.failed > td:first-child::before,
th.failed::before {
  content: "\u2717\\a0";
  color: var(--red);
}

/* The matrix. Its margins stay in sight while it scrolls. */
.heat {
  font-size: 13px;
  :is(th, td) {
    padding: 2px 4px;
    border: solid Canvas;
    border-width: 0 1px 1px 0;
    font-weight: 400;
  }
  :is(td, thead th) {
    text-align: center;
  }
  td:has(.cell) {
    padding: 0;
  }
  :is(.margin, tr > :nth-last-child(-n + 2)) {
    background: var(--tint);
  }
  tr > :nth-last-child(-n + 2) {
    position: sticky;
    right: 0;
    box-sizing: border-box;
    min-width: 68px;
  }
  tr > :nth-last-child(2) {
    right: 68px;
  }
}
.upright thead {
  vertical-align: bottom;
  button {
    writing-mode: vertical-rl;
  }
}
.cell {
  display: block;
  width: 100%;
  min-width: 42px;
  height: 30px;
  padding: 0 4px;
}
.roomy .cell {
  min-width: clamp(60px, 14vw, 84px);
  height: 56px;
}
.cell:is(:hover, [aria-current]) {
  box-shadow: inset 0 0 0 3px CanvasText;
}

/* The chosen cell's details stay in sight, beside the matrix or over its foot. */
#cell {
  flex: 1 1 300px;
  box-sizing: border-box;
  min-width: 0;
  &:has(.close) {
    position: sticky;
    inset-block: 8px 0;
    z-index: 4;
    max-height: 55vh;
    padding: 8px 12px;
    overflow-y: auto;
    border: 1px solid var(--faint);
    background: Canvas;
  }
  &:has(th:nth-child(4)) {
    flex-basis: 100%;
  }
  .tall {
    max-height: 28vh;
  }
}
.close {
  float: right;
}

@media (max-width: 600px) {
  .row-name {
    box-shadow: 1px 0 var(--rule);
  }
  .row-name :is(code, .long) {
    display: inline-block;
    width: max-content;
    min-width: 0;
    max-width: 28vw;
    overflow-wrap: anywhere;
    vertical-align: top;
  }
  /* There is room for one margin only. */
  .heat tr > :nth-last-child(2) {
    position: static;
  }
}
`;

  // src/page/main.ts
  function sections(result) {
    const task = pages_exports[result.task] ?? {};
    const { figures, rows, details } = result.blocks;
    return [
      ...matrixSection(result),
      ...figures.map(sectionOf),
      ...task.sections?.(result) ?? [],
      ...distributionsSection(result),
      ...rows.map(sectionOf),
      ...oneClassSection(result),
      ...curvesSection(result, task),
      ...historySection(result),
      ...details.map(sectionOf)
    ];
  }
  var data = JSON.parse(document.getElementById("data")?.textContent ?? "");
  function modelLinks(current) {
    const nav = element("nav", {}, ...data.top.map(nodeOf));
    for (const [index2, name] of [...nav.querySelectorAll("tbody .row-name")].slice(0, data.pages.length).entries()) {
      const link2 = element("a", { href: `#model=${index2}` }, ...name.childNodes);
      link2.ariaCurrent = index2 === current ? "page" : null;
      name.append(link2);
    }
    return nav;
  }
  function draw() {
    const current = viewedPlace("model", data.pages.length);
    const { top: top2 = [], result = null, footer = [] } = data.pages[current] ?? {};
    document.querySelector("main")?.replaceChildren(
      ...data.top.length > 0 ? [modelLinks(current)] : [],
      element("header", {}, ...top2.map(nodeOf)),
      ...result ? sections(result) : [],
      element("footer", {}, ...footer.map(nodeOf))
    );
  }
  document.head.append(element("style", {}, style_default));
  window.addEventListener("hashchange", () => {
    draw();
    document.querySelector("nav [aria-current]")?.focus();
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && draw());
  draw();
})();
