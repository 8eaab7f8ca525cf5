--- Reads a queue of pieces as the user wrote it.
local fault = require("host.base.fault")
local spelling = require("engine.util.spelling")
local unicode = require("luamino.unicode")

local MAX_QUEUE = 10000

--- The names of pieces as the set spells them. Where they are single letters, "TIO" will do.
---@param words string[]
---@param known string[]
---@return string[]
return function(words, known)
  local exact, folded, names = {}, {}, {}
  for _, name in ipairs(known) do
    exact[name], folded[unicode.fold(name)] = name, name
  end
  for _, word in ipairs(words) do
    local whole = exact[word] or folded[unicode.fold(word)]
    for _, part in ipairs(whole and { word } or unicode.graphemes((word:gsub("%s", "")))) do
      names[#names + 1] = exact[part]
        or folded[unicode.fold(part)]
        or fault.usage("the set has no piece named '%s'%s", word, spelling.hint(word, known))
    end
  end
  if #names > MAX_QUEUE then fault.usage("a queue has at most %d pieces", MAX_QUEUE) end
  return names
end
