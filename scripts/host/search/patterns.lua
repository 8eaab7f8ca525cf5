--- The patterns of solution-finder, such as "I,[SZ]!,*p4", for any piece set.
local fault = require("host.base.fault")
local text = require("host.base.text")
local unicode = require("luamino.unicode")

local patterns = {}

local MAX_PIECES, MAX_QUEUES, MAX_UNITED = 22, 1000000000, 2000000

--- `count` different pieces of `kinds`, in every order. A kind indexes the set's names, from 0.
---@class luamino.PatternElement
---@field kinds integer[]
---@field count integer

---@class luamino.Patterns
---@field length integer of every queue
---@field [integer] luamino.PatternElement[]

---@class luamino.PatternReader
---@field names string[]
---@field source string one pattern
---@field at integer
---@field where string for messages
local Reader = {}
Reader.__index = Reader

---@param format string
function Reader:fail(format, ...)
  local shown = #self.source > 60 and self.source:sub(1, 60) .. "..." or self.source
  fault.usage("%s: in the pattern '%s', %s", self.where, shown, format:format(...))
end

--- Moves past a Lua pattern, if that comes next, and returns its capture or its text.
---@param pattern string
---@return string?
function Reader:accept(pattern)
  local first, last, capture = self.source:find("^" .. pattern, self.at)
  if not first then return nil end
  self.at = last + 1
  return capture or self.source:sub(first, last)
end

function Reader:fail_for_no_piece()
  if self:accept("[pP]%d") or self:accept("!") then
    self:fail("a count or '!' must come right after ']' or '*'")
  end
  local found = self:accept(utf8.charpattern) or "?"
  self:fail("'%s' is not a piece; there are %s", found, table.concat(self.names, " "))
end

--- Reads the longest name that comes next. One in the same case wins over one in another.
---@return integer kind
function Reader:piece()
  local best, best_rank = 0, 0
  for i, name in ipairs(self.names) do
    local word = self.source:sub(self.at, self.at + #name - 1)
    local matches = word == name or unicode.fold(word) == unicode.fold(name)
    local rank = matches and 2 * #name + (word == name and 1 or 0) or 0
    if rank > best_rank then
      best, best_rank = i, rank
    end
  end
  if best == 0 then self:fail_for_no_piece() end
  self.at = self.at + #self.names[best]
  return best - 1
end

--- Reads "*", or what follows a "[".
---@param listed boolean
---@return integer[] kinds
function Reader:set(listed)
  local excludes, named, kinds = not listed or self:accept("%s*%^") ~= nil, {}, {}
  while listed and not self:accept("[%s,]*%]") do
    self:accept("[%s,]*")
    if self.at > #self.source then self:fail("a '[' is not closed") end
    local kind = self:piece()
    if named[kind] then self:fail("%s is twice in one set", self.names[kind + 1]) end
    named[kind] = true
  end
  for kind = 0, #self.names - 1 do
    if (named[kind] or false) ~= excludes then kinds[#kinds + 1] = kind end
  end
  if not kinds[1] or listed and not next(named) then self:fail("a set is empty") end
  return kinds
end

---@return luamino.PatternElement
function Reader:element()
  local opening = self:accept("[*[]")
  if not opening then return { kinds = { self:piece() }, count = 1 } end
  local kinds = self:set(opening == "[")
  local count = self:accept("!") and #kinds or tonumber(self:accept("[pP](%d+)") or "1")
  if count < 1 or count > #kinds then
    self:fail("the count after a set of %d must be from 1 to %d", #kinds, #kinds)
  end
  return { kinds = kinds, count = count }
end

---@return luamino.PatternElement[]
---@return integer length
function Reader:pattern()
  local elements, length = {}, 0
  while self:accept("[%s,]*") and self.at <= #self.source do
    local element = self:element()
    elements[#elements + 1], length = element, length + element.count
    if length > MAX_PIECES then self:fail("there are over %d pieces", MAX_PIECES) end
  end
  return elements, length
end

--- Reads patterns, one to a line or between semicolons. Raises usage faults.
---@param contents string
---@param names string[] of the set's pieces
---@param where string the flag or the file that they come from
---@param is_file? boolean
---@return luamino.Patterns
function patterns.parse(contents, names, where, is_file)
  local all = {}
  for number, line in text.lines((contents:gsub("#[^\n]*", ""))) do
    for source in line:gmatch("[^;]+") do
      local reader = setmetatable({ names = names, source = text.trim(source), at = 1 }, Reader)
      reader.where = is_file and ("%s:%d"):format(where, number) or where
      local elements, length = reader:pattern()
      if length > 0 then
        all[#all + 1], all.length = elements, all.length or length
        if length ~= all.length then
          reader:fail("there are %d pieces, and %d in the first pattern", length, all.length)
        end
      end
    end
  end
  return all[1] and all or fault.usage("%s: there is no pattern", where)
end

--- The names of the pieces that the patterns can deal, each once.
---@param all luamino.Patterns
---@param names string[] of the set's pieces
---@return string[]
function patterns.names(all, names)
  local dealt, seen = {}, {}
  for _, elements in ipairs(all) do
    for _, element in ipairs(elements) do
      for _, kind in ipairs(element.kinds) do
        if not seen[kind] then dealt[#dealt + 1] = names[kind + 1] end
        seen[kind] = true
      end
    end
  end
  return dealt
end

--- How many queues there are once they are cut, counting twice what two patterns share. Raises a
--- usage fault if they are too many.
---@param all luamino.Patterns
---@param length integer
---@return integer
function patterns.size(all, length)
  local size = 0.0
  for _, elements in ipairs(all) do
    local queues, left = 1.0, length
    for _, element in ipairs(elements) do
      for taken = 0, math.min(element.count, left) - 1 do
        queues = queues * (#element.kinds - taken)
      end
      left = left - element.count
    end
    size = size + queues
  end
  local most = all[2] and MAX_UNITED or MAX_QUEUES
  if size > most then fault.usage("the limit is %d queues, and these are %.0f", most, size) end
  return math.tointeger(size) --[[@as integer]]
end

--- Calls `visit` with each distinct queue, cut to `length`, as a string of kinds.
---@param all luamino.Patterns
---@param length integer
---@param visit fun(queue: string)
function patterns.each(all, length, visit)
  local seen = all[2] and {}

  ---@param elements luamino.PatternElement[]
  ---@param index integer of the element being drawn from
  ---@param drawn string from that element
  ---@param queue string
  local function extend(elements, index, drawn, queue)
    if #queue < length then
      if #drawn == elements[index].count then return extend(elements, index + 1, "", queue) end
      for _, kind in ipairs(elements[index].kinds) do
        local piece = string.char(kind)
        if not drawn:find(piece, 1, true) then
          extend(elements, index, drawn .. piece, queue .. piece)
        end
      end
    elseif not (seen and seen[queue]) then
      if seen then seen[queue] = true end
      visit(queue)
    end
  end

  for _, elements in ipairs(all) do
    extend(elements, 1, "", "")
  end
end

return patterns
