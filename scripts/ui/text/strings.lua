--- The interface's text. The key "menu.play" is `play` in lang/LANGUAGE/menu.lua.
local modules = require("host.base.modules")

local strings = { language = "en" }

--- Each language by its own name.
strings.names = { en = "English", ja = "日本語", zh = "简体中文", ko = "한국어" }

---@type table<string, table<string, string>>
local loaded = {}

--- All the strings of a language, by key.
---@param language string
---@return table<string, string>
function strings.all(language)
  if loaded[language] then return loaded[language] end
  local all, package = {}, "ui.text.lang." .. language
  for _, file in ipairs(modules(package)) do
    for key, value in pairs(require(package .. "." .. file)) do
      all[file .. "." .. key] = value
    end
  end
  loaded[language] = all
  return all
end

--- The language that the locale asks for, if we have it, or else English.
---@param getenv (fun(name: string): string?)?
---@return string
function strings.from_locale(getenv)
  getenv = getenv or os.getenv
  local locale = "C"
  for _, name in ipairs({ "LANG", "LC_MESSAGES", "LC_ALL" }) do
    if (getenv(name) or "") ~= "" then
      locale = getenv(name) --[[@as string]]
    end
  end
  local wishes = locale ~= "C" and (getenv("LANGUAGE") or "") .. ":" .. locale or ""
  for wish in wishes:gmatch("[^:]+") do
    if strings.names[wish:match("^%l*")] then return wish:match("^%l*") end
  end
  return "en"
end

--- Switches language, and gathers the files' strings anew.
---@param language string
function strings.use(language)
  strings.language, loaded = language, {}
end

--- The string for a key, or nil.
---@param key string
---@return string?
function strings.find(key)
  return (loaded[strings.language] or strings.all(strings.language))[key] or strings.all("en")[key]
end

--- The string for a key, with each `{name}` filled in. An unknown key is a bug, and raises.
--- In "{count} line(s)", the noun is singular for a count of 1.
---@param key string
---@param values table<string, string|number>?
---@return string
function strings.get(key, values)
  local text = strings.find(key) or error(("there is no string '%s'"):format(key), 2)
  if not values then return text end
  text = text:gsub("({([%w_]+)} %a+)%(s%)", function(counted, name)
    return tonumber(values[name]) == 1 and counted or counted .. "s"
  end)
  return (text:gsub("{([%w_]+)}", values))
end

--- A definition's words in the language in use, under "ja" or else such as "JA" or "ja-JP".
---@param translations table<string, table<string, string>>
---@return table<string, string>
local function words_of(translations)
  if translations[strings.language] then return translations[strings.language] end
  local best
  for tag in pairs(translations) do
    if tag:match("^%a*"):lower() == strings.language and (not best or tag < best) then
      best = tag
    end
  end
  return translations[best] or {}
end

--- Translates English that comes from a definition, such as a mode's title. A definition may carry
--- `translations`; those of the shipped ones are in lang/LANGUAGE/rules.lua.
--- Text with one number in it is also looked for with `{n}` in that place.
---@param english string
---@param translations table<string, table<string, string>>?
---@return string
function strings.translate(english, translations)
  local own = translations and words_of(translations) or {}
  local found = own[english] or strings.find("rules." .. english)
  local before, number, after = english:match("^(%D*)(%d+)(%D*)$")
  if found or not number then return found or english end
  local template = before .. "{n}" .. after
  found = own[template] or strings.find("rules." .. template)
  return found and (found:gsub("{n}", number)) or english
end

return strings
