--- Reads the options of solution-finder in a fumen's comment, such as "4 -p *p7 --drop hard".
local catalog = require("host.catalog")
local fault = require("host.base.fault")

local finder_options = {}

--- By long name, the short one. These are all that `percent` and `path` take.
-- stylua: ignore
local SHORT = {
  ["clear-line"] = "c", patterns = "p", ["patterns-path"] = "pp", hold = "H", drop = "d",
  kicks = "K", reserved = "r",
  -- The rest say where the field came from or how to print results, and change no result.
  tetfu = "t", page = "P", ["field-path"] = "fp", ["tree-depth"] = "td", ["failed-count"] = "fc",
  threads = "th", ["log-path"] = "lp", ["specified-only"] = "so", ["max-layer"] = "L",
  format = "f", key = "k", split = "s", ["output-base"] = "o", ["cached-bit"] = "cb",
}

-- stylua: ignore
local BOOLEANS = {
  use = true, allow = true, yes = true, y = true, ok = true, on = true, enable = true,
  ["true"] = true, t = true, visible = true,
  avoid = false, no = false, n = false, ng = false, off = false, disable = false,
  ["false"] = false, f = false, hidden = false,
}

--- "180" allows half turns. With "tsoft" only T may be dropped softly.
---@alias luamino.FinderDrop "soft"|"hard"|"180"|"tsoft"

---@type table<string, luamino.FinderDrop>
-- stylua: ignore
local DROPS = {
  soft = "soft", softdrop = "soft", hard = "hard", harddrop = "hard", ["180"] = "180",
  softdrop180 = "180", tsoft = "tsoft", tsoftdrop = "tsoft",
}

local MAX_LINES = 128

--- Parses the value of `--drop`, as a flag's `parse` does.
---@param word string
---@return luamino.FinderDrop?
---@return string expected
function finder_options.drop(word)
  return DROPS[word:lower():gsub("^t[-_]", "t")], "soft, hard, 180 or tsoft"
end

--- The rotation system that a value of `--kicks` names, as in "@ars" or "kicks/srs.properties". It
--- is never a path, because a fumen must not be able to choose a file to read.
---@param value string
---@return string? id
local function rotation_named(value)
  local name = value:lower():gsub("^[@+]", ""):gsub("^kicks[/\\]", ""):gsub("%.properties$", "")
  if name == "default" or name == "srs" then return "srs" end
  name = name:gsub("%+$", "_plus"):gsub("-", "_")
  for _, listing in ipairs(catalog.list("rotation")) do
    if listing.id == name then return name end
  end
end

--- An option's long name. As in solution-finder, a start of it that no other shares will do.
---@param word string
---@return string?
local function long_name(word)
  local name, matches = word:match("^%-%-?([^=]*)"), {}
  for long, short in pairs(SHORT) do
    if name == long or name == short then return long end
    if long:sub(1, #name) == name then matches[#matches + 1] = long end
  end
  return not matches[2] and matches[1] or nil
end

--- A value in quotes is one word.
---@param comment string
---@return string[]
local function split(comment)
  local words, at = {}, comment:find("%S")
  while at do
    local _, last, _, quoted = comment:find("^([\"'])(.-)%1", at)
    if not last then last = select(2, comment:find("%S+", at)) end
    words[#words + 1] = quoted or comment:sub(at, last)
    at = comment:find("%S", last + 1)
  end
  return words
end

---@param word string?
---@return boolean
local function is_option(word)
  return word ~= nil and word:find("^%-%-?%a") ~= nil
end

---@alias luamino.WrittenOption { word: string, value: string }

--- The options by long name. A comment with no option that solution-finder knows is prose.
---@param words string[]
---@return table<string, luamino.WrittenOption>
local function read_options(words)
  local options, unknown = {}, nil
  if words[1] and words[1]:find("^%d+$") then
    options["clear-line"] = { word = "-c", value = words[1] }
  end
  for i, word in ipairs(words) do
    local name = is_option(word) and long_name(word)
    if name then
      local value = word:match("=(.*)") or not is_option(words[i + 1]) and words[i + 1]
      if not value then fault.usage("the fumen's comment gives no value for %s", word) end
      local earlier = options[name]
      if earlier and name == "patterns" then earlier.value = earlier.value .. ";" .. value end
      options[name] = earlier or { word = word:match("^[^=]*"), value = value }
    elseif is_option(word) then
      unknown = unknown or word
    end
  end
  if unknown and next(options) then
    fault.usage("the fumen's comment has the option %s, which is not supported", unknown)
  end
  return options
end

--- What a comment asks for.
---@class luamino.FinderOptions
---@field lines integer?
---@field pattern string?
---@field queue string? the pieces of a quiz, the held one first
---@field hold boolean?
---@field drop luamino.FinderDrop?
---@field rotation string? the id of a rotation system

--- Raises a usage fault for an option that cannot be honoured.
---@param comment string
---@param overridden { pieces: any, drop: any, kicks: any, hold: any, lines: any } by flags
---@return luamino.FinderOptions
function finder_options.parse(comment, overridden)
  local quiz = comment:match("^%s*#Q=([^;]*)")
  if quiz then
    local pieces = quiz:upper():gsub("[^ILOZTJS*]", "")
    return { [pieces:find("*", 1, true) and "pattern" or "queue"] = pieces ~= "" and pieces or nil }
  end
  local options, found = read_options(split(comment)), {}
  ---@param name string
  ---@param advice string
  local function refuse(name, advice)
    local message = "the fumen's comment has %s %s, which is not supported; %s"
    fault.usage(message, options[name].word, options[name].value, advice)
  end
  if options["clear-line"] and not overridden.lines then
    local value = options["clear-line"].value
    found.lines = math.tointeger(tonumber(value:match("^%d+$") or "0")) or 0
    if found.lines < 1 or found.lines > MAX_LINES then
      refuse("clear-line", ("give --lines, from 1 to %d"):format(MAX_LINES))
    end
  end
  if options.hold and not overridden.hold then
    found.hold = BOOLEANS[options.hold.value:lower()]
    if found.hold == nil then refuse("hold", "write use or avoid") end
  end
  if options.drop and not overridden.drop then
    local drop, expected = finder_options.drop(options.drop.value)
    found.drop = drop or refuse("drop", "give --drop " .. expected)
  end
  if options.kicks and not overridden.kicks then
    found.rotation = rotation_named(options.kicks.value)
      or refuse("kicks", "choose a rotation system or a kick file with --rotation")
  end
  if options["patterns-path"] and not (options.patterns or overridden.pieces) then
    refuse("patterns-path", "name the file with --pattern-file")
  end
  if options.reserved and BOOLEANS[options.reserved.value:lower()] ~= false then
    refuse("reserved", "the solver cannot reserve cells for a piece")
  end
  found.pattern = options.patterns and options.patterns.value
  return found
end

return finder_options
