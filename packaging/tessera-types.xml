<?xml version="1.0" encoding="UTF-8"?>
<!-- Other kinds of file end in .rle and .mc too, and the first bytes tell them apart. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rle"/>
    <magic priority="10">
      <match type="string" offset="0" value="#CXRLE"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life">
    <comment>Life pattern</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic priority="10">
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mc"/>
    <magic priority="10">
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-mcell">
    <comment>MCell pattern</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mcl"/>
    <magic priority="10">
      <match type="string" offset="0" value="#MCell"/>
    </magic>
  </mime-type>
  <mime-type type="text/x-golly-rule">
    <comment>Cellular automaton rule</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.rule"/>
    <magic priority="10">
      <match type="string" offset="0" value="@RULE"/>
    </magic>
  </mime-type>
</mime-info>
