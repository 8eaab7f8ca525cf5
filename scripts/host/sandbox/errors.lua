--- Words the failure of a rules state as a message that names a file and a line.
local source_lines = require("host.sandbox.source_lines")
local text = require("host.base.text")

local MAX_MESSAGE, MAX_PROBLEMS = 2000, 50

--- The usual names of objects whose methods need a colon.
local DOTTED = { "game", "board", "canvas", "random", "shape" }

local QUOTE, SPACE = "a curly quote; write a straight one", "a special space; write a plain one"

--- What web pages, word processors and input methods put into code, and is hard to see there.
local STRAYS = {
  ["\u{a0}"] = SPACE,
  ["\u{200b}"] = "a zero-width space; delete it",
  ["\u{3000}"] = SPACE,
  ["\u{2018}"] = QUOTE,
  ["\u{2019}"] = QUOTE,
  ["\u{201c}"] = QUOTE,
  ["\u{201d}"] = QUOTE,
}

--- Lua names a character that it does not know by its first byte alone.
---@param message string
---@param line string
---@return string?
local function stray_character(message, line)
  local byte = tonumber(message:match("near '<\\(%d+)>'$") or "")
  local code = line:gsub('"[^"]*"', ""):gsub("'[^']*'", "")
  local character = byte and byte > 127 and code:match(string.char(byte) .. "[\x80-\xbf]*")
  if not (character and utf8.len(character) == 1) then return nil end
  local advice = STRAYS[character] or ("'%s', which Lua allows only in text"):format(character)
  return ("; that is U+%04X, %s"):format(utf8.codepoint(character), advice)
end

--- Methods that people know from other engines, and what they are called here.
local ELSEWHERE = {
  ["game:move"] = "game:shift",
  ["game:rotate"] = "game:turn",
  ["game:drop"] = "game:fall",
  ["canvas:rectangle"] = "canvas:rect",
  ["canvas:print"] = "canvas:text",
  ["canvas:translate"] = "canvas:move",
}

--- Advice on a line that takes the game, its board or the canvas for something else.
---@param message string
---@param line string
---@return string?
local function wrong_guess(message, line)
  for object, method in line:gmatch("([%w_]+):([%w_]+)") do
    local is_missing = message:find("nil value (method '" .. method .. "'", 1, true)
      or message:find("no field '" .. method .. "'", 1, true)
    local here = ELSEWHERE[object .. ":" .. method]
    if here and is_missing then return ("; write %s(...)"):format(here) end
    if is_missing and object == "canvas" and (method == "rect" or method == "text") then
      return "; the canvas is the function's second parameter"
    end
  end
  local size = message:match("field '(width)'") or message:match("field '(height)'")
  if size and line:find("game.board." .. size, 1, true) then
    return "; write game.settings.board." .. size
  elseif line:find("game.board[", 1, true) then
    return "; use game.board:get(x, y) and game.board:set(x, y, value)"
  end
end

--- Advice for the mistakes that newcomers make most.
---@param message string
---@param line string the source of the line at fault
---@return string hint to append; "" if there is none
local function advice_for(message, line)
  -- A long line is given in part, so its last character may be cut.
  if line:find("\0", 1, true) or not utf8.len((line:gsub("[\x80-\xff]+$", ""))) then
    return "; this line is not UTF-8, so save the file as that"
  end
  local stray = stray_character(message, line)
  if stray then return stray end
  for _, object in ipairs(DOTTED) do
    local method = line:match("%f[%w_]" .. object .. "%.([%a_]+)%s*%(")
    if method then return ("; write %s:%s(...), with a colon"):format(object, method) end
  end
  local absent = message:match("nil value %(global '(%a+)'%)$")
  if absent then return ("; scripts run in a sandbox, which has no `%s`"):format(absent) end
  if message:find("#3 to 'set' (number expected", 1, true) and line:find("board:set") then
    return '; a cell is a number, as from luamino.cell({ color = "red" })'
  end
  return wrong_guess(message, line) or ""
end

---@param value any
---@return string
local function shorten(value)
  return tostring(value):sub(1, MAX_MESSAGE)
end

--- Words the problems that the engine found in definitions, or in what the player gave.
---@param problems any from the rules state, and so not to be trusted
---@param sources luamino.Sources
---@return string message
---@return boolean is_usage
local function word_problems(problems, sources)
  local lines, locators, is_usage = {}, {}, true
  for i, problem in ipairs(table.move(problems, 1, MAX_PROBLEMS, 1, {})) do
    if type(problem) ~= "table" then problem = { message = problem } end
    local script, line = problem.script, math.tointeger(problem.line)
    local message = shorten(problem.message):gsub("'@([^']*)'", function(name)
      return "'" .. sources:show(name) .. "'"
    end)
    if type(script) == "string" then
      local source = sources:answer("script", script)
      locators[script] = locators[script] or source_lines(type(source) == "string" and source or "")
      line = line or locators[script](type(problem.path) == "table" and problem.path or {})
      message, is_usage = ("%s:%d: %s"):format(sources:show(script), line, message), false
    end
    lines[i] = { order = i, line = line or 0, text = message }
  end
  table.sort(lines, function(a, b)
    return a.line < b.line or a.line == b.line and a.order < b.order
  end)
  for i, line in ipairs(lines) do
    lines[i] = line.text
  end
  return table.concat(lines, "\n"), is_usage
end

---@param sources luamino.Sources
---@param script string
---@param number integer
---@param cause string
---@param is_inside? boolean whether the engine raised it
---@return string
local function word_at(sources, script, number, cause, is_inside)
  local source, hint = sources:answer("script", script), ""
  local at = 0
  for line in (type(source) == "string" and source or ""):gmatch("[^\n]*") do
    at = at + 1
    if at == number then hint = advice_for(cause, line:sub(1, MAX_MESSAGE)) end
    if at >= number then break end
  end
  -- The real name is better than the nearest spelling.
  if hint:find("%(%.%.%.%)$") then cause = cause:gsub("; did you mean .*", "") end
  -- Lua's own words would name the engine's variables.
  if is_inside and hint ~= "" and cause:find("^attempt to") then
    cause, hint = hint:sub(3), ""
  end
  return ("%s:%d: %s%s"):format(sources:show(script), number, cause, hint)
end

--- A game cannot see that one of its steps is overwritten. That fails only once the step is called.
---@param cause string
---@param sources luamino.Sources
---@return string? message for the line that did it
local function overwritten_step(cause, sources)
  local step = cause:match("^attempt to call a %a+ value %(method '(%l+)'%)")
  for _, script in ipairs(step and sources:scripts() or {}) do
    local source = tostring(sources:answer("script", script))
    local at = source:find("%f[%w_]game%." .. step .. "%s*=[^=]")
    if at then
      local line = text.line_at(source, at)
      local advice = step == "hold" and 'write game:set("hold", ...)'
        or "keep your own state in game.vars"
      return ("%s:%d: game.%s is a step, not a field; %s"):format(
        sources:show(script),
        line,
        step,
        advice
      )
    end
  end
end

--- Words a Lua error. One raised in the engine is laid at the line of the script that called it.
---@param message string
---@param script string?
---@param line integer?
---@param options luamino.SandboxOptions
---@return string
local function word_error(message, script, line, options)
  local sources = options.sources --[[@as luamino.Sources]]
  local chunk, number, cause = message:match("^([^\n]-):(%d+): (.*)$")
  -- Lua cuts a long name to "..." and its end.
  local ending = chunk and (chunk:match("^%.%.%.(.+)") or chunk)
  for _, name in ipairs(chunk and sources:scripts() or {}) do
    if name == chunk or ending ~= chunk and name:sub(-#ending) == ending then
      return word_at(sources, name, math.tointeger(number) or 0, cause)
    end
  end
  local is_inside = chunk ~= nil and chunk:find("^engine%.") ~= nil
  local overwritten = is_inside and overwritten_step(cause, sources)
  if overwritten then return overwritten end
  if is_inside then message = script and cause or ("%s (in %s:%s)"):format(cause, chunk, number) end
  if script and line then return word_at(sources, script, line, message, is_inside) end
  script = script or options.blame
  return script and ("%s: %s"):format(sources:show(script), message) or message
end

---@param problem any
---@param script string?
---@param line integer?
---@param options luamino.SandboxOptions
---@return string message
---@return boolean? is_usage
return function(problem, script, line, options)
  if type(problem) ~= "table" then return word_error(shorten(problem), script, line, options) end
  if type(problem.problems) == "table" then
    return word_problems(problem.problems, options.sources --[[@as luamino.Sources]])
  elseif problem.unloadable then
    return word_error(shorten(problem.unloadable), shorten(problem.script), nil, options)
  end
  local message = problem.message or "a table was raised as an error"
  return word_error(shorten(message), script, line, options)
end
