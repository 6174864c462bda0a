import { standardLua } from "../../testing/load";
import { withShortExports } from "./export-names";
import { withoutUnused } from "./unused";

const BUNDLE = `local ____modules = {}
local function require(name) return ____modules[name]() end
____modules = {
["lists"] = function(...) 
local ____exports = {}
function ____exports.neverCalled()
    return ____exports.onlyCalledByThat()
end
function ____exports.onlyCalledByThat()
    return 0
end
function ____exports.helperOfDouble(n)
    return n
end
function ____exports.double(n)
    return 2 * ____exports.helperOfDouble(n)
end
function ____exports.readFromNamespace()
    return 1
end
return ____exports
 end,
["lonely"] = function(...) 
local ____exports = {}
function ____exports.alone()
    return 0
end
return ____exports
 end,
["index"] = function(...) 
local ____exports = {}
do
    local ____lists = require("lists")
    ____exports.double = ____lists.double
    ____exports.neverCalled = ____lists.neverCalled
end
do
    local ____lonely = require("lonely")
    ____exports.alone = ____lonely.alone
end
return ____exports
 end,
["entry"] = function(...) 
local ____exports = {}
local ____index = require("index")
local twice = ____index.double
local lists = require("lists")
____exports.answer = function()
    local plain = {double = 2}
    return tostring(twice(20) + lists.readFromNamespace() + plain.double)
end
return ____exports
 end,
}
return require("entry", ...)`;

test("a bundle loses what it never uses and the long names of exports, and keeps its meaning and its lines", async () => {
  const shrunk = withShortExports(withoutUnused(BUNDLE), (number) => `_${number}`);
  expect(shrunk.match(/neverCalled|onlyCalledByThat|lonely|alone|helperOfDouble/g)).toBeNull();
  expect(shrunk.split("\n").length).toBe(BUNDLE.split("\n").length);
  expect(await (await standardLua(shrunk)).call("answer")).toBe("43");
});
