--- What each message that is a map may hold. A field that is not named here is refused.
local limits = require("host.online.limits")
local text = require("host.base.text")
local validate = require("host.base.validate")

local messages = {}

local integer, number, optional = validate.integer, validate.number, validate.optional

--- Makes one line of at most `length` characters that is safe to show anywhere. It has no control
--- characters, and none of those that break a line or turn the direction of the text around it.
---@param bytes string
---@param length integer
---@return string
function messages.clean(bytes, length)
  local line = text.printable((bytes:sub(1, 4 * length + 4):gsub("[\t\r\n]", " ")))
  line = line:gsub("\xe2\x80[\x8e\x8f\xa8-\xae]", " "):gsub("\xe2\x81[\xa6-\xa9]", " ")
  line = text.trim(line)
  return text.trim(line:sub(1, (utf8.offset(line, length + 1) or 0) - 1))
end

---@param code string
---@return boolean
function messages.is_code(code)
  return #code <= 64 and code:find("^[0-9A-Za-z_-]+$") ~= nil
end

---@param test fun(value: string): any
---@return luamino.Validator
local function string_that(test)
  return function(value)
    return not (type(value) == "string" and test(value)) and "" or nil
  end
end

--- Text for people to read, as `clean` leaves it.
---@param length integer
---@return luamino.Validator
local function line(length)
  return string_that(function(value)
    return value ~= "" and messages.clean(value, length) == value
  end)
end

---@param fields table<string, luamino.Validator>
---@return luamino.Validator
local function record(fields)
  local named = validate.record(fields)
  return function(value)
    for key in pairs(type(value) == "table" and value or {}) do
      if not fields[key] then return "" end
    end
    return named(value)
  end
end

---@param item luamino.Validator
---@param most integer
---@return luamino.Validator
local function list(item, most)
  local items = validate.list(item)
  return function(value)
    return items(value) or #value > most and "" or nil
  end
end

local WORD = string_that(function(value)
  return #value <= 400 and not value:find("%c")
end)
local TOKEN = string_that(function(value)
  return #value == 32 and value:find("^%x+$")
end)
local BOOLEAN, WHOLE = validate.type("boolean"), integer(math.mininteger, math.maxinteger)
local COUNT, SEAT, SEATS =
  integer(0, 1 << 40), integer(1, limits.PLAYERS), integer(2, limits.PLAYERS)
local CLOCK, DELAY = integer(0, 1 << 60), optional(number(0, 1e6))
local NAME, NOTICE = line(limits.NAME_LENGTH), line(limits.NOTICE_LENGTH)
local FLAG, ID = optional(BOOLEAN), optional(WORD)

---@type luamino.Validator
local function option(value)
  return WORD(value) and BOOLEAN(value) and number(-1e308, 1e308)(value)
end

--- A number from `least`, or infinity.
---@param least number
---@return luamino.Validator
local function unbounded(least)
  return optional(function(value)
    return value ~= math.huge and number(least, 1e6)(value) or nil
  end)
end

local HANDLING = record({
  das = unbounded(0),
  arr = DELAY,
  sdf = unbounded(1),
  dcd = DELAY,
  drop_guard = DELAY,
  keep_charge = FLAG,
  initial_turn = FLAG,
  initial_hold = FLAG,
})
local HANDICAP = record({ attack = optional(integer(0, 400)), rows = optional(integer(0, 20)) })
local BOT = record({
  id = string_that(function(value)
    return #value <= limits.NAME_LENGTH and value:find("^[a-z_]+$")
  end),
  speed = number(0.1, limits.BOT_SPEED),
})

--- The fields of a `luamino.Setup` that the owner of a room chooses. `against` has the modes of the
--- seats after the first, and its last is also that of any further seats.
messages.SETUP_FIELDS = {
  mode = WORD,
  match = WORD,
  seed = optional(WHOLE),
  rounds = optional(integer(1, 99)),
  pieces = ID,
  rotation = ID,
  randomizer = ID,
  scoring = ID,
  against = optional(list(WORD, limits.PLAYERS - 1)),
  with = optional(list(WORD, 64)),
  options = optional(validate.map(option)),
  board = optional(list(WORD, 128)),
  queue = optional(list(WORD, 1000)),
  hold = ID,
}
local SETUP, UNLISTED = record(messages.SETUP_FIELDS), optional(list(WORD, limits.MODS))

-- From a client.

messages.hello = record({
  name = NAME,
  engine = WHOLE,
  creates = FLAG,
  watches = FLAG,
  token = optional(TOKEN),
  rules = optional(COUNT),
  match = optional(COUNT),
  received = optional(COUNT),
})
messages.say = record({ text = line(limits.CHAT_LENGTH) })
messages.choose_rules = record({ setup = SETUP, by_path = UNLISTED, seats = optional(SEATS) })
messages.ready = record({ is_ready = BOOLEAN, rules = COUNT, handling = optional(HANDLING) })
messages.watch = record({ watches = BOOLEAN })
messages.configure = record({ seats = optional(SEATS), is_listed = FLAG, owner = optional(COUNT) })
messages.bot = BOT
messages.handicap = record({ member = COUNT, handicap = HANDICAP })
messages.member = record({ member = COUNT })

-- From a server.

messages.welcome =
  record({ id = COUNT, token = TOKEN, code = string_that(messages.is_code), now = CLOCK })
messages.chat = record({ member = COUNT, name = NAME, text = line(limits.CHAT_LENGTH) })
messages.notice = record({ text = NOTICE })
messages.rules = record({ number = COUNT, setup = SETUP, by_path = UNLISTED })
messages.engine = record({ api = COUNT })
messages.room = record({
  owner = optional(COUNT),
  seats = SEATS,
  is_listed = BOOLEAN,
  is_playing = BOOLEAN,
  allows_mods = BOOLEAN,
  rules = optional(record({
    number = COUNT,
    title = NOTICE,
    rate = number(1, limits.RATE),
    rounds = integer(1, 99),
    has_mod = BOOLEAN,
  })),
  members = list(
    record({
      id = COUNT,
      name = NAME,
      score = COUNT,
      watches = BOOLEAN,
      is_ready = BOOLEAN,
      is_away = BOOLEAN,
      bot = optional(BOT),
      handicap = optional(HANDICAP),
    }),
    limits.PLAYERS + limits.SPECTATORS
  ),
})
messages.start = record({
  number = COUNT,
  seed = WHOLE,
  latency = number(0, 10),
  players = list(
    record({ name = NAME, handling = optional(HANDLING), handicap = optional(HANDICAP) }),
    limits.PLAYERS
  ),
  seat = optional(SEAT),
  origin = CLOCK,
  begins = integer(-(1 << 29), 0),
  backlog = COUNT,
})
messages.result =
  record({ winner = optional(SEAT), digest = optional(WHOLE), problem = optional(NOTICE) })

return messages
