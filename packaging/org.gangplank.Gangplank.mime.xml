<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gangplank">
    <comment>Gangplank homework or result</comment>
    <icon name="org.gangplank.Gangplank"/>
    <glob pattern="*.gangplank"/>
    <magic>
      <match type="string" offset="0" value="BEGIN-GANGPLANK-"/>
    </magic>
  </mime-type>
</mime-info>
