--- The names that a script can `require` though its mod has no such file.
return {
  --- It gives later modules stand-ins for the libraries that the sandbox lacks.
  COMPAT = "luamino.compat",
  LIBRARIES = { coroutine = true, math = true, string = true, table = true, utf8 = true },
}
