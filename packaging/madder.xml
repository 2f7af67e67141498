<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-madder-replay">
    <comment>Madder replay</comment>
    <icon name="madder"/>
    <magic priority="60">
      <match type="string" offset="0" value="MADDERRP"/>
    </magic>
    <glob pattern="*.mdr"/>
  </mime-type>
</mime-info>
