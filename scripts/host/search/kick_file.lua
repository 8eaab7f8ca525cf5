--- Reads solution-finder's kick files, which are Java properties such as "L.NE=(0,0)(-1,0)".
local fault = require("host.base.fault")
local text = require("host.base.text")

local kick_file = {}

local MAX_FILE, MAX_KICKS, MAX_OFFSET = 1024 * 1024, 64, 63
local PIECES, DIRECTIONS = "IJLOSTZ", "NESW"
local STATES = { N = 0, E = 1, S = 2, W = 3, ["0"] = 0, R = 1, ["2"] = 2, L = 3 }
local TURNS = { "cw", "flip", "ccw" } -- by the number of quarter turns

--- In these files every piece turns about one of its cells, which is here at (0, 0).
---@type table<string, luamino.Point[]>
local NORTH = {
  I = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 2, 0 } },
  J = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { -1, 1 } },
  L = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 1, 1 } },
  O = { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 } },
  S = { { -1, 0 }, { 0, 0 }, { 0, 1 }, { 1, 1 } },
  T = { { -1, 0 }, { 0, 0 }, { 1, 0 }, { 0, 1 } },
  Z = { { 0, 0 }, { 1, 0 }, { -1, 1 }, { 0, 1 } },
}

--- Whether the name of a rotation system is that of a kick file.
---@param name any
---@return boolean
function kick_file.is_named(name)
  return type(name) == "string" and name:lower():find("%.properties$") ~= nil
end

---@param letter string
---@param from integer
---@param to integer
---@return string key such as "L.NE"
local function key_of(letter, from, to)
  return letter .. "." .. DIRECTIONS:sub(from + 1, from + 1) .. DIRECTIONS:sub(to + 1, to + 1)
end

---@param word string
---@param where string
---@return string key
local function read_key(word, where)
  local letter, from, to = word:upper():match("^([IJLOSTZ])%.(.)(.)$")
  if not (STATES[from] and STATES[to]) or STATES[from] == STATES[to] then
    local message = "%s: '%s' is no turn; write a piece and two of N, E, S and W, as in L.NE"
    fault.usage(message, where, word:sub(1, 40))
  end
  return key_of(letter, STATES[from], STATES[to])
end

---@param value string without spaces
---@param where string
---@return luamino.Point[]
local function read_kicks(value, where)
  local kicks = {}
  -- An "@" marks a kick that makes a spin a full one, which no search here asks about.
  local rest = value:gsub("%(@?([-+]?%d+),([-+]?%d+)%)[,;]?", function(x, y)
    kicks[#kicks + 1] = { tonumber(x), tonumber(y) }
    if math.max(math.abs(x + 0.0), math.abs(y + 0.0)) > MAX_OFFSET then
      fault.usage("%s: a kick moves a piece by at most %d cells", where, MAX_OFFSET)
    elseif #kicks > MAX_KICKS then
      fault.usage("%s: a turn has at most %d kicks", where, MAX_KICKS)
    end
    return ""
  end)
  if rest ~= "" or not kicks[1] then
    local cause = rest == "" and "there are no kicks" or ("'%s' is no kick"):format(rest:sub(1, 40))
    fault.usage("%s: %s; write kicks as in (0,0)(-1,+1), or a turn as in &L.NE", where, cause)
  end
  return kicks
end

---@alias luamino.KickLine { where: string, kicks: luamino.Point[]?, same_as: string? }

--- As in Java, a backslash continues a line, and of two lines for one turn the later holds.
---@param contents string
---@param path string
---@return table<string, luamino.KickLine> by key
local function read_lines(contents, path)
  local lines, next_line = {}, text.lines(contents)
  for number, line in next_line do
    if not line:find("^[#!]") then
      local where, parts = ("%s:%d"):format(path, number), { line }
      while parts[#parts]:sub(-1) == "\\" do
        parts[#parts] = parts[#parts]:sub(1, -2)
        table.insert(parts, (select(2, next_line())))
      end
      local word, value = table.concat(parts):match("^([^=:%s]*)%s*[=:]?([^#]*)")
      local key, reference = read_key(word, where), value:gsub("%s", ""):match("^&(.*)")
      lines[key] = reference and { where = where, same_as = read_key(reference, where) }
        or { where = where, kicks = read_kicks(value:gsub("%s", ""), where) }
    end
  end
  return lines
end

---@param lines table<string, luamino.KickLine>
---@param key string
---@return luamino.Point[]?
local function kicks_of(lines, key)
  local line, seen = lines[key], {}
  while line and line.same_as do
    if seen[line] then fault.usage("%s: &%s leads back to this line", line.where, line.same_as) end
    seen[line] = true
    line = lines[line.same_as]
      or fault.usage("%s: the file does not define %s", line.where, line.same_as)
  end
  return line and line.kicks
end

---@param letter string
---@return luamino.Point[][]
local function states_of(letter)
  local states = { NORTH[letter] }
  for state = 2, 4 do
    states[state] = {}
    for i, cell in ipairs(states[state - 1]) do
      states[state][i] = { cell[2], -cell[1] }
    end
  end
  return states
end

---@param cells luamino.Point[]
---@return integer left
---@return integer bottom
local function corner_of(cells)
  local left, bottom = cells[1][1], cells[1][2]
  for _, cell in ipairs(cells) do
    left, bottom = math.min(left, cell[1]), math.min(bottom, cell[2])
  end
  return left, bottom
end

---@param path string
---@param flip boolean? whether half turns are wanted
---@return table<string, table[]> turns by letter, as a mover's rules have them
local function read_turns(path, flip)
  local lines, turns = read_lines(text.read(path, MAX_FILE), path), {}
  for letter in PIECES:gmatch(".") do
    turns[letter] = {}
    for from = 0, 3 do
      for quarters, turn in ipairs(TURNS) do
        local to = (from + quarters) % 4
        local key = key_of(letter, from, to)
        local kicks = kicks_of(lines, key)
        if flip or turn ~= "flip" then
          local need = turn == "flip" and ", which half turns need" or ""
          if not kicks then fault.usage("%s: there is no line for %s%s", path, key, need) end
          table.insert(turns[letter], { from = from, turn = turn, to = to, kicks = kicks })
        end
      end
    end
  end
  return turns
end

--- Makes the pieces of some rules turn as a file says. Raises usage faults.
---@param path string
---@param rules luamino.SearchRules
---@param flip boolean? whether half turns are wanted
function kick_file.apply(path, rules, flip)
  local turns = read_turns(path, flip)
  for _, piece in ipairs(rules.pieces) do
    local letter = piece.standard
      or fault.usage("%s: a kick file is for tetrominoes, and %s is none", path, piece.name)
    local entry, x, y = piece.rules.entry, corner_of(piece.states[1])
    local left, bottom = corner_of(NORTH[letter])
    entry.x, entry.y = entry.x + x - left, entry.y + y - bottom
    piece.states, piece.rules.turns, piece.rules.spins = states_of(letter), turns[letter], nil
  end
end

return kick_file
