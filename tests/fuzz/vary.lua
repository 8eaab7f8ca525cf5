--- Reads bytes as changes to a sound value. Changing the bytes of JSON or MessagePack themselves
--- nearly always gives something that the first check refuses.
local vary = {}

local MOST_CHANGES = 6

-- stylua: ignore
local ODD = {
  0, 1, -1, 2, 3, 4, 5, 16, 17, 64, 65, 128, 255, 256, 1024, 4097, 1 << 20, 1 << 31, 1 << 32, 1 << 40,
  1 << 53, 1 << 60, math.maxinteger, math.mininteger, 0.5, -0.5, 2.0, 1e-9, 1e30, -1e30, 1e308, 0 / 0,
  math.huge, -math.huge, true, false, "", " ", "1", "a", "%", "%s{a}", "\0", "\255", "\27[2J", "../a",
  "@a", "a.lua", "é", ("x"):rep(600), {}, { {} }, { 1 }, { "a" }, { a = 1 }, { a = {} }, { false },
}

local function sorted_keys(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys, function(a, b)
    if type(a) == type(b) then return a < b end
    return type(a) == "number"
  end)
  return keys
end

local function copy(value)
  if type(value) ~= "table" then return value end
  local copied = {}
  for key, item in pairs(value) do
    copied[key] = copy(item)
  end
  return copied
end

--- Adds each table and key that holds something. Of a long list, the ends stand for the rest.
local function add_places(holder, places)
  for _, key in ipairs(sorted_keys(holder)) do
    if type(key) ~= "number" or key <= 2 or key == #holder or type(holder[key]) == "table" then
      places[#places + 1] = { holder, key }
      if type(holder[key]) == "table" then add_places(holder[key], places) end
    end
  end
  return places
end

--- A copy of `sample`, with a change for each few bytes.
function vary.value(sample, bytes)
  local root, at = { copy(sample) }, 0
  local function byte()
    at = at + 1
    return bytes:byte(at) or 0
  end
  local function pick(list)
    return list[(byte() << 8 | byte()) % #list + 1]
  end
  local function odd()
    return copy(ODD[byte() % #ODD + 1])
  end
  local function word()
    local found = bytes:match("^[^\0]*", math.min(at, #bytes) + 1)
    at = at + #found + 1
    return found
  end
  local places = add_places(root, {})
  for _ = 1, MOST_CHANGES do
    if at >= #bytes then break end
    local holder, key = table.unpack(pick(places))
    local old, way = holder[key], byte() % 12
    if way == 0 then
      holder[key] = nil
    elseif way == 1 then
      holder[key] = word()
    elseif way == 2 then
      holder[key] = byte() - 64
    elseif way == 3 then
      local other = pick(places)
      holder[key] = copy(other[1][other[2]])
    elseif way == 4 and type(old) == "table" then
      old[word()] = odd()
    elseif way == 5 and type(old) == "table" then
      for _ = 1, old[1] and byte() % 70 or 0 do
        old[#old + 1] = old[1]
      end
    elseif way < 6 and type(old) == "string" then
      local from = byte() * #old // 255
      holder[key] = old:sub(1, from) .. word() .. old:sub(from + 1 + byte() % 4)
    else
      holder[key] = odd()
    end
  end
  return root[1] or false
end

--- Makes a target whose first byte chooses among sound values, and whose others change that one.
--- `get` makes the value of a number, and `try` is given the changed value and that number.
function vary.target(count, get, try)
  local samples, values = {}, {}
  for number = 1, count do
    samples[number] = string.char(number - 1)
  end
  -- libFuzzer lengthens inputs slowly, so one sample has room for two changes.
  table.insert(samples, "\0\1\2\3\4\5\6\7\8\9")
  return {
    samples = samples,
    try = function(bytes)
      local number = (bytes:byte() or 0) % count + 1
      values[number] = values[number] or get(number)
      return try(vary.value(values[number], bytes:sub(2)), number)
    end,
  }
end

--- The same for a list of values.
function vary.among(values, try)
  return vary.target(#values, function(number)
    return values[number]
  end, try)
end

return vary
