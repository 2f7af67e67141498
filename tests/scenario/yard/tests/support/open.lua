-- An open world, and its first player.
return function(options)
  options = options or {}
  options.mode = "yard"
  local w = world(options)
  return w, w:player()
end
