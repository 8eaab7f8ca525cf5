--- A fumen's comments: JavaScript's escapes, and quizzes, which carry a queue from page to page.
local text = require("host.base.text")

--- `MAX_LENGTH` is the most characters that a comment can have once it is escaped.
local comment = { MAX_LENGTH = 4095 }

---@param code integer
---@return string
local function escape_character(code)
  if code < 0x100 then return ("%%%02X"):format(code) end
  if code < 0x10000 then return ("%%u%04X"):format(code) end
  return ("%%u%04X%%u%04X"):format(0xd800 | (code - 0x10000) >> 10, 0xdc00 | code & 0x3ff)
end

---@param plain string
---@return string? escaped nil if it is too long for a comment
function comment.escape(plain)
  local parts, length = {}, 0
  for character in text.valid(plain):gmatch(utf8.charpattern) do
    local part = character:match("^[%w@*_+%-./]$") or escape_character(utf8.codepoint(character))
    length = length + #part
    if length > comment.MAX_LENGTH then return nil end
    parts[#parts + 1] = part
  end
  return table.concat(parts)
end

---@param escaped string
---@return string
function comment.unescape(escaped)
  local codes, at = {}, 1
  while at <= #escaped do
    local digits, after = escaped:match("^%%u(%x%x%x%x)()", at)
    if not digits then
      digits, after = escaped:match("^%%(%x%x)()", at)
    end
    local unit, last = digits and tonumber(digits, 16) or escaped:byte(at), codes[#codes] or 0
    if unit >> 10 == 0xdc00 >> 10 and last >> 10 == 0xd800 >> 10 then
      codes[#codes] = 0x10000 + ((last & 0x3ff) << 10 | unit & 0x3ff)
    else
      codes[#codes + 1] = unit
    end
    at = after or at + 1
  end
  local characters = {}
  for i, code in ipairs(codes) do
    local is_half = code >> 11 == 0xd800 >> 11
    characters[i] = utf8.char(is_half and 0xfffd or code)
  end
  return table.concat(characters)
end

---@class luamino.Quiz
---@field hold string a letter, or ""
---@field current string a letter, or ""
---@field queue string
---@field tail string with its ";", or ""

local PIECE = "([ILOZTJSiloztjs]?)"
local QUIZ = "^#Q=%[" .. PIECE .. "%]%(" .. PIECE .. "%)([^;]*)(.*)"

--- Reads `#Q=[HOLD](CURRENT)QUEUE;TAIL`, which loses its spaces.
---@param shown string
---@return luamino.Quiz?
function comment.parse_quiz(shown)
  if not shown:find("^#Q=") then return nil end
  if not shown:find("^[!-~]*$") then
    shown = shown:gsub("%s", ""):gsub("\u{a0}", ""):gsub("\u{3000}", "")
  end
  local hold, current, queue, tail = shown:match(QUIZ)
  return hold and { hold = hold, current = current, queue = queue, tail = tail }
end

---@param quiz luamino.Quiz
---@return string name
local function take_next(quiz)
  local name = quiz.queue:match("^" .. utf8.charpattern) or ""
  quiz.queue = quiz.queue:sub(#name + 1)
  return name
end

---@param quiz luamino.Quiz
---@param name string
local function use_piece(quiz, name)
  if name == quiz.current then
    quiz.current = take_next(quiz)
  elseif name == quiz.hold then
    quiz.hold, quiz.current = quiz.current, take_next(quiz)
  elseif quiz.hold == "" and name == quiz.queue:sub(1, 1) then
    take_next(quiz)
    quiz.hold, quiz.current = quiz.current, take_next(quiz)
  end
end

--- What the page after this one shows, unless it has a comment of its own.
---@param page luamino.FumenPage
---@return string
function comment.carry_over(page)
  local quiz = comment.parse_quiz(page.comment or "")
  if not quiz then return page.comment or "" end
  if page.piece and page.lock ~= false then use_piece(quiz, page.piece.name) end
  if quiz.current == "" then
    quiz.current, quiz.hold = quiz.hold ~= "" and quiz.hold or take_next(quiz), ""
  end
  if quiz.current == "" then return quiz.tail:sub(2) end
  return ("#Q=[%s](%s)%s%s"):format(quiz.hold, quiz.current, quiz.queue, quiz.tail)
end

return comment
