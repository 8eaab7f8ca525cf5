--- Finds the line on which a script wrote a setting. Lua keeps no lines for a table's entries, so
--- this reads the source's table constructors.

---@class luamino.Token
---@field type "name"|"string"|"symbol"
---@field text string
---@field line integer

--- The end of the comment or string that starts at `at`, if one does.
---@param source string
---@param at integer
---@return integer?
local function skip_quoted(source, at)
  local level = source:match("^%-%-%[(=*)%[", at) or source:match("^%[(=*)%[", at)
  if level then return select(2, source:find("]" .. level .. "]", at, true)) or #source end
  if source:find("^%-%-", at) then return (source:find("\n", at, true) or #source + 1) - 1 end
  local quote = source:match("^['\"]", at)
  while quote do
    at = source:find("[\\" .. quote .. "]", at + 1) or #source
    if at >= #source or source:sub(at, at) == quote then return at end
    at = at + 1
  end
end

---@param source string
---@return luamino.Token[]
local function tokenize(source)
  local tokens, at, line = {}, 1, 1
  while at <= #source do
    local quoted = skip_quoted(source, at)
    local word = quoted and source:sub(at, quoted)
      or source:match("^%s+", at)
      or source:match("^[%w_]+", at)
      or source:match("^[=~<>]=", at)
      or source:sub(at, at)
    if not word:find("^%s") and not word:find("^%-%-") then
      local type = quoted and "string" or word:find("^[%a_]") and "name" or "symbol"
      tokens[#tokens + 1] = { type = type, text = quoted and word:sub(2, -2) or word, line = line }
    end
    at, line = at + #word, line + select(2, word:gsub("\n", ""))
  end
  return tokens
end

local OPENS = {
  ["("] = true,
  ["["] = true,
  ["function"] = true,
  ["if"] = true,
  ["do"] = true,
  ["repeat"] = true,
}
local CLOSES = { [")"] = true, ["]"] = true, ["}"] = true, ["end"] = true, ["until"] = true }

--- The key of the table entry that starts at token `i`, if it has one.
---@param tokens luamino.Token[]
---@param i integer
---@return string?
local function key_at(tokens, i)
  local function is(offset, symbol)
    return tokens[i + offset]
      and tokens[i + offset].type == "symbol"
      and tokens[i + offset].text == symbol
  end
  if tokens[i].type == "name" and is(1, "=") then return tokens[i].text end
  if is(0, "[") and is(2, "]") and is(3, "=") then return tokens[i + 1].text end
end

--- The line of each entry of each constructor, by its path from the outermost one: "\0a\0b".
---@param tokens luamino.Token[]
---@return { path: string, line: integer }[] entries
---@return integer last_return the line of the last `return` outside any block
local function entries_of(tokens)
  local entries, open, last_return = {}, {}, 1
  for i, token in ipairs(tokens) do
    local inner, word = open[#open] or {}, token.type ~= "string" and token.text
    if inner.expects_entry and word ~= "}" then
      local key = key_at(tokens, i)
      inner.count = inner.count + (key and 0 or 1)
      inner.entry, inner.expects_entry = inner.path .. "\0" .. (key or inner.count), false
      entries[#entries + 1] = { path = inner.entry, line = token.line }
    end
    if word == "{" then
      open[#open + 1] = { path = #open < 32 and inner.entry or "", count = 0, expects_entry = true }
    elseif OPENS[word] then
      open[#open + 1] = {}
    elseif CLOSES[word] then
      open[#open] = nil
    elseif inner.path and (word == "," or word == ";") then
      inner.expects_entry = true
    elseif word == "return" and #open == 0 then
      last_return = token.line
    end
  end
  return entries, last_return
end

--- Where a text has a line that reads `wanted`, but for its indent: the first from line `from` on,
--- or else the last before it.
---@param tokens luamino.Token[]
---@param wanted any
---@param from integer
---@return integer?
local function line_in_text(tokens, wanted, from)
  local found
  for _, token in ipairs(tokens) do
    local number = token.line
    if token.type == "string" and token.text:find("\n", 1, true) then
      for line in token.text:gsub("^=*%[", ""):gmatch("[^\n]*") do
        if line:match("%S[^\r]*") == wanted then found = number end
        if found and found >= from then return found end
        number = number + 1
      end
    end
  end
  return found
end

--- Makes a function that gives the line of the setting at a path of keys, or the best guess at it.
---@param source string
---@return fun(path: any[]): integer
return function(source)
  local tokens = tokenize(source)
  local entries, last_return = entries_of(tokens)
  local lines = {}
  for _, entry in ipairs(entries) do
    lines[entry.path] = entry.line
  end

  return function(path)
    local keys = {}
    for i, key in ipairs(path) do
      keys[i] = "\0" .. tostring(key)
    end
    -- A table that was built apart and then used has only the end of the path.
    for first = 1, #keys do
      local line = lines[table.concat(keys, "", first)]
      if line and (first == 1 or type(path[first]) == "string") then return line end
    end
    for i = 2, #tokens - 1 do
      if tokens[i].text == path[#path] and tokens[i - 1].text == "." then
        if tokens[i + 1].text == "=" or tokens[i + 1].text == "(" then return tokens[i].line end
      end
    end
    local nearest
    for last = #keys - 1, 1, -1 do
      nearest = nearest or lines[table.concat(keys, "", 1, last)]
    end
    -- A line of a text, such as a kick table, is its own key.
    for last = #path, 1, -1 do
      local is_line = type(path[last]) == "string" and path[last]:find("[^%w_]")
      local line = is_line and line_in_text(tokens, path[last], nearest or 1)
      if line then return line end
    end
    return nearest or last_return
  end
end
