--- Reads a kick table that is written as text, a turn to a line, as wikis print them.
local kick_text = {}

local MAX_KICKS, MAX_REACH = 64, 31
local WIDE_CHARACTER = "[\xc2-\xf4][\x80-\xbf]*"
local STATES = { R = "1", L = "3" }

--- Words that stand for the four turns of a kind, by the steps that such a turn makes.
local KINDS = { cw = 1, half = 2, flip = 2, ccw = 3 }

--- What web pages put in place of plain signs.
local PLAIN = {
  ["\u{a0}"] = " ",
  ["\u{2009}"] = " ",
  ["\u{3000}"] = " ",
  ["\u{2013}"] = "-",
  ["\u{2212}"] = "-",
  ["\u{2192}"] = ">",
  ["\u{21d2}"] = ">",
}

--- The turns, such as "0>1", that a word stands for. "all" stands for itself.
---@param word string
---@return string[]?
local function turns_of(word)
  if word:lower() == "all" then return { "all" } end
  local step, turns = KINDS[word:lower()], {}
  for from = 0, step and 3 or -1 do
    turns[from + 1] = from .. ">" .. (from + step) % 4
  end
  local from, to = word:upper():gsub("[RL]", STATES):match("^([0-7])>([0-7])$")
  return step and turns or from ~= to and { from .. ">" .. to } or nil
end

---@param text string the part of a line that follows its turns
---@param place luamino.Location
---@return luamino.Point[]?
local function read_offsets(text, place)
  local offsets, reach = {}, 0
  local rest = text:gsub("%(%s*([+-]?%d+)%s*,%s*([+-]?%d+)%s*%)", function(x, y)
    x, y = tonumber(x), tonumber(y)
    offsets[#offsets + 1], reach = { x, y }, math.max(reach, x, -x, y, -y)
    return ""
  end)
  local stray = rest:match("[^%s,;].*")
  if stray then
    place:report("a kick is written as (-1, 2), and this is not one: %s", stray:match("^[^)]*%)?"))
  elseif reach > MAX_REACH then
    place:report("a kick moves a piece at most %d cells", MAX_REACH)
  elseif #offsets > MAX_KICKS then
    place:report("a turn has at most %d kicks", MAX_KICKS)
  else
    return offsets
  end
end

--- Whether a line is blank, or only heads the columns, as "Test 1  Test 2" does.
---@param line string
---@return boolean
local function is_heading(line)
  local first = line:match("%S+")
  return not first or not line:find("[(>]") and not turns_of(first)
end

--- Calls `add` for each turn in a text. A problem's place ends in the line that has it.
---@param text string
---@param place luamino.Location
---@param add fun(turn: string, offsets: luamino.Point[], place: luamino.Location)
function kick_text.read(text, place, add)
  local seen = {}
  for written in text:gmatch("%S[^\r\n]*") do
    local at = place:at(written)
    local line = written:gsub(WIDE_CHARACTER, PLAIN):gsub("%-%-.*", ""):gsub("[|:]", " ")
    if next(seen) and line:find("%S") or not is_heading(line) then
      local words, rest = line:match("^([^(]*)(.*)")
      local before_none = rest == "" and words:match("^(.*)%f[%w]none%s*$")
      local offsets = read_offsets(rest, at)
      words = (before_none or words):gsub("%s*[-=]?>+%s*", ">")
      if not words:find("[^%s,]") then at:report("start the line with its turn, as in 0>1") end
      if rest == "" and not before_none then
        at:report("give the turn's kicks, as in (0, 0) (-1, 0), or write none")
        words = ""
      end
      for word in words:gmatch("[^%s,]+") do
        local turns = turns_of(word)
        if not turns then
          at:report("'%s' is not a turn; write 0>1, 0->R, cw, ccw, half or all", word)
        end
        for _, turn in ipairs(turns or {}) do
          if seen[turn] then at:report("the turn %s is given twice", turn) end
          seen[turn] = true
          if offsets then add(turn, offsets, at) end
        end
      end
    end
  end
  if not next(seen) and #place.problems == 0 then
    place:report("this text has no kicks; write a turn to a line, as in 0>1 (0, 0) (-1, 0)")
  end
end

return kick_text
