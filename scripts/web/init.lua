--- The start of the browser's build. It runs the command line as a coroutine, since a page has to
--- return to the browser between frames.
local ask_page = require("host.base.ask_page")
local cli = require("cli")
local text = require("host.base.text")

-- Lua seeds itself from the second and an address, which two tabs can have in common.
math.randomseed(table.unpack(ask_page("random_words")))

package.preload["luamino.window"] = function()
  return require("web.window")
end

---@param words string[]
---@return fun(): number step as `lm_step` in src/web/main.c
return function(words)
  local program = coroutine.create(cli)
  return function()
    local ok, result = coroutine.resume(program, words)
    if not ok then text.warn("luamino: " .. debug.traceback(program, tostring(result))) end
    if coroutine.status(program) == "suspended" then return result / 1e6 end
    return -1 - (ok and result or 1)
  end
end
