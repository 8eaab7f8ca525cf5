--- Reads a queue of pieces as the user wrote it.
local fault = require("host.base.fault")
local spelling = require("engine.util.spelling")
local unicode = require("luamino.unicode")

local MAX_QUEUE = 10000

--- A word of the letters of colours, in their own case. Nil if it has any other.
---@param word string
---@param colors string[]
---@return string?
local function in_colors(word, colors)
  local letters, spelt = {}, {}
  for _, letter in ipairs(colors) do
    letters[letter:lower()], letters[letter:upper()] = letter, letter
  end
  for _, letter in ipairs(colors) do
    letters[letter] = letter
  end
  for letter in word:gmatch("%S") do
    if not letters[letter] then return nil end
    spelt[#spelt + 1] = letters[letter]
  end
  return spelt[2] and table.concat(spelt)
end

--- The names of pieces as the set spells them. Where they are single letters, "TIO" will do.
---@param words string[]
---@param known string[]
---@param colors string[]? the letters in which a piece may be spelt, as in "RG"
---@return string[]
return function(words, known, colors)
  local exact, folded, names = {}, {}, {}
  for _, name in ipairs(known) do
    exact[name], folded[unicode.fold(name)] = name, name
  end
  for _, word in ipairs(words) do
    local whole = exact[word] or folded[unicode.fold(word)]
    local spelt = not whole and in_colors(word, colors or {})
    names[#names + 1] = spelt or nil
    for _, part in
      ipairs(spelt and {} or whole and { word } or unicode.graphemes((word:gsub("%s", ""))))
    do
      names[#names + 1] = exact[part]
        or folded[unicode.fold(part)]
        or fault.usage("the set has no piece named '%s'%s", word, spelling.hint(word, known))
    end
  end
  if #names > MAX_QUEUE then fault.usage("a queue has at most %d pieces", MAX_QUEUE) end
  return names
end
