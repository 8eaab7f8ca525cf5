--- Finds a fumen in text as people paste it: in a link, in quotes or brackets, or in a sentence.
local field = require("host.fumen.field")
local text = require("host.base.text")

local pasted = {}

--- A run of this many digits is taken for more of the fumen, and never for a word of prose.
local LONG_WORD = 20
local LONG_RUN = ("[%w+/?]"):rep(LONG_WORD)

local VERSIONS =
  { { prefix = "[vmdVMD]115@", height = field.HEIGHT }, { prefix = "[vmdVMD]110@", height = 21 } }

---@class luamino.PastedFumen
---@field data string the digits, perhaps followed by the words of a sentence
---@field height integer of the field
---@field may_end table<integer, true> the numbers of digits after which such words may begin
---@field foreign string? a character that interrupts the digits

--- Punctuation ends a fumen, unless the digits go on after it or it marks a shortened link.
---@param rest string what follows the digits
---@return string? character
local function foreign_character(rest)
  local interrupts = rest:find("^[-.!$%%*=@^_~:]+[%w+/]")
    or rest:find("^%.%.%.")
    or rest:find("^\u{2026}")
    or rest:find("^[\x80-\xff]+" .. LONG_RUN)
  return interrupts and rest:match("^.[\x80-\xbf]?[\x80-\xbf]?[\x80-\xbf]?") or nil
end

---@param after string what follows the version
---@param height integer
---@return luamino.PastedFumen
local function split(after, height)
  local spaced, rest = after:gsub("\\([+/?])", "%1"):match("^([%w+/?%s]*)(.*)")
  local words, count, may_end = {}, 0, {}
  for word in spaced:gmatch("%S+") do
    local digits = word:gsub("%?", "")
    may_end[count] = count > 0 and #digits < LONG_WORD or nil
    words[#words + 1], count = digits, count + #digits
  end
  local foreign = not spaced:find("%s", -1) and foreign_character(rest) or nil
  return { data = table.concat(words), height = height, may_end = may_end, foreign = foreign }
end

--- The text may be percent-encoded, or wrapped over lines.
---@param contents string
---@return luamino.PastedFumen?
function pasted.find(contents)
  contents = text.trim(contents):gsub("%%(%x%x)", function(code)
    return string.char(tonumber(code, 16))
  end)
  for _, version in ipairs(VERSIONS) do
    local prefix, height = version.prefix, version.height
    local after = contents:match(prefix .. "(.*)")
    -- The label of a Markdown link is often a shortened copy of its address.
    if after then
      return split(after:match("^[^]%s]*%]%(%S-" .. prefix .. "(.*)") or after, height)
    end
  end
end

return pasted
