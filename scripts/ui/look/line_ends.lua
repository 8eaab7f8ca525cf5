--- Where a line of text may end: by Unicode's rules, less the places that our languages avoid.
local linebreak = require("luamino.linebreak")

--- Japanese starts no line with these. Debian 12's libunibreak has no option for that.
local NO_START = "ーぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"

--- The first bytes of the Hangul syllables.
local HANGUL = "^[\xea-\xed]"

---@param before string
---@param after string
---@return boolean
local function stay_together(before, after)
  if NO_START:find(after, 1, true) then return true end
  -- Korean has spaces between its words, and reads best when it is broken only there.
  return before ~= " " and (before:find(HANGUL) or after:find(HANGUL)) ~= nil
end

---@param characters string[] the graphemes of a paragraph
---@return table<integer, boolean?> may_end whether a line may end after the character of each index
return function(characters)
  local allowed, may_end = linebreak.find(table.concat(characters)), { [#characters] = true }
  local bytes, is_dashes = 0, true
  for i = 1, #characters - 1 do
    local character = characters[i]
    bytes = bytes + #character
    -- The dashes that start a word, as in "--seed", stay with it.
    is_dashes = character == " " or is_dashes and character == "-"
    may_end[i] = allowed[bytes]
      and not (is_dashes and character == "-")
      and not stay_together(character, characters[i + 1])
  end
  return may_end
end
