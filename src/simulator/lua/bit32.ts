// Lua 5.2's bit32, which TTS has and standard Lua 5.4 has not.

/** This is Lua source, because it needs 5.4's bitwise operators and our TypeScript is compiled for 5.2. */
const SOURCE = `
local ALL = 0xFFFFFFFF
local function word(number) return math.floor(number % 2 ^ 32) end
local function fold(start, combine)
  return function(...)
    local result = start
    for index = 1, select("#", ...) do result = combine(result, word((select(index, ...)))) end
    return result
  end
end
local function mask(field, width)
  assert(field >= 0 and width > 0 and field + width <= 32, "trying to access non-existent bits")
  return (1 << width) - 1
end
local bit32 = {
  band = fold(ALL, function(a, b) return a & b end),
  bor = fold(0, function(a, b) return a | b end),
  bxor = fold(0, function(a, b) return a ~ b end),
}
function bit32.btest(...) return bit32.band(...) ~= 0 end
function bit32.bnot(x) return word(x) ~ ALL end
function bit32.lshift(x, by) return (word(x) << by) & ALL end
function bit32.rshift(x, by) return (word(x) >> by) & ALL end
function bit32.arshift(x, by)
  if by <= 0 or word(x) < 0x80000000 then return bit32.rshift(x, by) end
  return bit32.bnot(bit32.bnot(x) >> by)
end
function bit32.lrotate(x, by) return bit32.lshift(x, by % 32) | bit32.rshift(x, 32 - by % 32) end
function bit32.rrotate(x, by) return bit32.lrotate(x, -by) end
function bit32.extract(x, field, width) return (word(x) >> field) & mask(field, width or 1) end
function bit32.replace(x, value, field, width)
  local bits = mask(field, width or 1)
  return (word(x) & ~(bits << field)) | ((word(value) & bits) << field)
end
return bit32`;

export function bit32Library(): unknown {
  const [chunk] = load(SOURCE, "=bit32");
  return chunk?.();
}
