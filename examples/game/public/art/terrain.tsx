<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="16" tileheight="16" tilecount="1088" columns="16">
 <image source="terrain.png" width="256" height="1088"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="320"/>
   <frame tileid="64" duration="320"/>
   <frame tileid="128" duration="320"/>
   <frame tileid="192" duration="320"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="320"/>
   <frame tileid="65" duration="320"/>
   <frame tileid="129" duration="320"/>
   <frame tileid="193" duration="320"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="130" duration="320"/>
   <frame tileid="194" duration="320"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="131" duration="320"/>
   <frame tileid="195" duration="320"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="320"/>
   <frame tileid="68" duration="320"/>
   <frame tileid="132" duration="320"/>
   <frame tileid="196" duration="320"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="320"/>
   <frame tileid="69" duration="320"/>
   <frame tileid="133" duration="320"/>
   <frame tileid="197" duration="320"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="134" duration="320"/>
   <frame tileid="198" duration="320"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="135" duration="320"/>
   <frame tileid="199" duration="320"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="72" duration="320"/>
   <frame tileid="136" duration="320"/>
   <frame tileid="200" duration="320"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="320"/>
   <frame tileid="73" duration="320"/>
   <frame tileid="137" duration="320"/>
   <frame tileid="201" duration="320"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="320"/>
   <frame tileid="74" duration="320"/>
   <frame tileid="138" duration="320"/>
   <frame tileid="202" duration="320"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="320"/>
   <frame tileid="75" duration="320"/>
   <frame tileid="139" duration="320"/>
   <frame tileid="203" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="76" duration="320"/>
   <frame tileid="140" duration="320"/>
   <frame tileid="204" duration="320"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="320"/>
   <frame tileid="77" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="205" duration="320"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="320"/>
   <frame tileid="78" duration="320"/>
   <frame tileid="142" duration="320"/>
   <frame tileid="206" duration="320"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="320"/>
   <frame tileid="79" duration="320"/>
   <frame tileid="143" duration="320"/>
   <frame tileid="207" duration="320"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="80" duration="320"/>
   <frame tileid="144" duration="320"/>
   <frame tileid="208" duration="320"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="320"/>
   <frame tileid="81" duration="320"/>
   <frame tileid="145" duration="320"/>
   <frame tileid="209" duration="320"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="82" duration="320"/>
   <frame tileid="146" duration="320"/>
   <frame tileid="210" duration="320"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="147" duration="320"/>
   <frame tileid="211" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="148" duration="320"/>
   <frame tileid="212" duration="320"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="320"/>
   <frame tileid="85" duration="320"/>
   <frame tileid="149" duration="320"/>
   <frame tileid="213" duration="320"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="320"/>
   <frame tileid="86" duration="320"/>
   <frame tileid="150" duration="320"/>
   <frame tileid="214" duration="320"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="320"/>
   <frame tileid="87" duration="320"/>
   <frame tileid="151" duration="320"/>
   <frame tileid="215" duration="320"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="88" duration="320"/>
   <frame tileid="152" duration="320"/>
   <frame tileid="216" duration="320"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="320"/>
   <frame tileid="89" duration="320"/>
   <frame tileid="153" duration="320"/>
   <frame tileid="217" duration="320"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="90" duration="320"/>
   <frame tileid="154" duration="320"/>
   <frame tileid="218" duration="320"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="320"/>
   <frame tileid="91" duration="320"/>
   <frame tileid="155" duration="320"/>
   <frame tileid="219" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="92" duration="320"/>
   <frame tileid="156" duration="320"/>
   <frame tileid="220" duration="320"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="157" duration="320"/>
   <frame tileid="221" duration="320"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="158" duration="320"/>
   <frame tileid="222" duration="320"/>
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="320"/>
   <frame tileid="95" duration="320"/>
   <frame tileid="159" duration="320"/>
   <frame tileid="223" duration="320"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="320"/>
   <frame tileid="96" duration="320"/>
   <frame tileid="160" duration="320"/>
   <frame tileid="224" duration="320"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="320"/>
   <frame tileid="97" duration="320"/>
   <frame tileid="161" duration="320"/>
   <frame tileid="225" duration="320"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="320"/>
   <frame tileid="98" duration="320"/>
   <frame tileid="162" duration="320"/>
   <frame tileid="226" duration="320"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="320"/>
   <frame tileid="99" duration="320"/>
   <frame tileid="163" duration="320"/>
   <frame tileid="227" duration="320"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="320"/>
   <frame tileid="100" duration="320"/>
   <frame tileid="164" duration="320"/>
   <frame tileid="228" duration="320"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="320"/>
   <frame tileid="101" duration="320"/>
   <frame tileid="165" duration="320"/>
   <frame tileid="229" duration="320"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="320"/>
   <frame tileid="102" duration="320"/>
   <frame tileid="166" duration="320"/>
   <frame tileid="230" duration="320"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="320"/>
   <frame tileid="103" duration="320"/>
   <frame tileid="167" duration="320"/>
   <frame tileid="231" duration="320"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="320"/>
   <frame tileid="104" duration="320"/>
   <frame tileid="168" duration="320"/>
   <frame tileid="232" duration="320"/>
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="320"/>
   <frame tileid="105" duration="320"/>
   <frame tileid="169" duration="320"/>
   <frame tileid="233" duration="320"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="106" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="234" duration="320"/>
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="320"/>
   <frame tileid="107" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="235" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="108" duration="320"/>
   <frame tileid="172" duration="320"/>
   <frame tileid="236" duration="320"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="109" duration="320"/>
   <frame tileid="173" duration="320"/>
   <frame tileid="237" duration="320"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="320"/>
   <frame tileid="110" duration="320"/>
   <frame tileid="174" duration="320"/>
   <frame tileid="238" duration="320"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="320"/>
   <frame tileid="111" duration="320"/>
   <frame tileid="175" duration="320"/>
   <frame tileid="239" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="112" duration="320"/>
   <frame tileid="176" duration="320"/>
   <frame tileid="240" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="113" duration="320"/>
   <frame tileid="177" duration="320"/>
   <frame tileid="241" duration="320"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="320"/>
   <frame tileid="114" duration="320"/>
   <frame tileid="178" duration="320"/>
   <frame tileid="242" duration="320"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="320"/>
   <frame tileid="115" duration="320"/>
   <frame tileid="179" duration="320"/>
   <frame tileid="243" duration="320"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="116" duration="320"/>
   <frame tileid="180" duration="320"/>
   <frame tileid="244" duration="320"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="320"/>
   <frame tileid="117" duration="320"/>
   <frame tileid="181" duration="320"/>
   <frame tileid="245" duration="320"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="320"/>
   <frame tileid="118" duration="320"/>
   <frame tileid="182" duration="320"/>
   <frame tileid="246" duration="320"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="320"/>
   <frame tileid="119" duration="320"/>
   <frame tileid="183" duration="320"/>
   <frame tileid="247" duration="320"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="120" duration="320"/>
   <frame tileid="184" duration="320"/>
   <frame tileid="248" duration="320"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="320"/>
   <frame tileid="121" duration="320"/>
   <frame tileid="185" duration="320"/>
   <frame tileid="249" duration="320"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="122" duration="320"/>
   <frame tileid="186" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="320"/>
   <frame tileid="123" duration="320"/>
   <frame tileid="187" duration="320"/>
   <frame tileid="251" duration="320"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="124" duration="320"/>
   <frame tileid="188" duration="320"/>
   <frame tileid="252" duration="320"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="320"/>
   <frame tileid="125" duration="320"/>
   <frame tileid="189" duration="320"/>
   <frame tileid="253" duration="320"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="320"/>
   <frame tileid="126" duration="320"/>
   <frame tileid="190" duration="320"/>
   <frame tileid="254" duration="320"/>
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="320"/>
   <frame tileid="127" duration="320"/>
   <frame tileid="191" duration="320"/>
   <frame tileid="255" duration="320"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="320"/>
   <frame tileid="320" duration="320"/>
   <frame tileid="384" duration="320"/>
   <frame tileid="448" duration="320"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="320"/>
   <frame tileid="321" duration="320"/>
   <frame tileid="385" duration="320"/>
   <frame tileid="449" duration="320"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="450" duration="320"/>
  </animation>
 </tile>
 <tile id="259">
  <animation>
   <frame tileid="259" duration="320"/>
   <frame tileid="323" duration="320"/>
   <frame tileid="387" duration="320"/>
   <frame tileid="451" duration="320"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="388" duration="320"/>
   <frame tileid="452" duration="320"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="453" duration="320"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="454" duration="320"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="320"/>
   <frame tileid="327" duration="320"/>
   <frame tileid="391" duration="320"/>
   <frame tileid="455" duration="320"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="320"/>
   <frame tileid="328" duration="320"/>
   <frame tileid="392" duration="320"/>
   <frame tileid="456" duration="320"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="320"/>
   <frame tileid="329" duration="320"/>
   <frame tileid="393" duration="320"/>
   <frame tileid="457" duration="320"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="394" duration="320"/>
   <frame tileid="458" duration="320"/>
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="320"/>
   <frame tileid="331" duration="320"/>
   <frame tileid="395" duration="320"/>
   <frame tileid="459" duration="320"/>
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="320"/>
   <frame tileid="332" duration="320"/>
   <frame tileid="396" duration="320"/>
   <frame tileid="460" duration="320"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="320"/>
   <frame tileid="333" duration="320"/>
   <frame tileid="397" duration="320"/>
   <frame tileid="461" duration="320"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="320"/>
   <frame tileid="334" duration="320"/>
   <frame tileid="398" duration="320"/>
   <frame tileid="462" duration="320"/>
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="320"/>
   <frame tileid="335" duration="320"/>
   <frame tileid="399" duration="320"/>
   <frame tileid="463" duration="320"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="320"/>
   <frame tileid="336" duration="320"/>
   <frame tileid="400" duration="320"/>
   <frame tileid="464" duration="320"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="320"/>
   <frame tileid="337" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="465" duration="320"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="402" duration="320"/>
   <frame tileid="466" duration="320"/>
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="320"/>
   <frame tileid="339" duration="320"/>
   <frame tileid="403" duration="320"/>
   <frame tileid="467" duration="320"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="320"/>
   <frame tileid="340" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="468" duration="320"/>
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="320"/>
   <frame tileid="341" duration="320"/>
   <frame tileid="405" duration="320"/>
   <frame tileid="469" duration="320"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="320"/>
   <frame tileid="342" duration="320"/>
   <frame tileid="406" duration="320"/>
   <frame tileid="470" duration="320"/>
  </animation>
 </tile>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="320"/>
   <frame tileid="343" duration="320"/>
   <frame tileid="407" duration="320"/>
   <frame tileid="471" duration="320"/>
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="320"/>
   <frame tileid="344" duration="320"/>
   <frame tileid="408" duration="320"/>
   <frame tileid="472" duration="320"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="320"/>
   <frame tileid="345" duration="320"/>
   <frame tileid="409" duration="320"/>
   <frame tileid="473" duration="320"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="410" duration="320"/>
   <frame tileid="474" duration="320"/>
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="320"/>
   <frame tileid="347" duration="320"/>
   <frame tileid="411" duration="320"/>
   <frame tileid="475" duration="320"/>
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="320"/>
   <frame tileid="348" duration="320"/>
   <frame tileid="412" duration="320"/>
   <frame tileid="476" duration="320"/>
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="320"/>
   <frame tileid="349" duration="320"/>
   <frame tileid="413" duration="320"/>
   <frame tileid="477" duration="320"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="414" duration="320"/>
   <frame tileid="478" duration="320"/>
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="320"/>
   <frame tileid="351" duration="320"/>
   <frame tileid="415" duration="320"/>
   <frame tileid="479" duration="320"/>
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="320"/>
   <frame tileid="352" duration="320"/>
   <frame tileid="416" duration="320"/>
   <frame tileid="480" duration="320"/>
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="320"/>
   <frame tileid="353" duration="320"/>
   <frame tileid="417" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="290">
  <animation>
   <frame tileid="290" duration="320"/>
   <frame tileid="354" duration="320"/>
   <frame tileid="418" duration="320"/>
   <frame tileid="482" duration="320"/>
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="320"/>
   <frame tileid="355" duration="320"/>
   <frame tileid="419" duration="320"/>
   <frame tileid="483" duration="320"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="320"/>
   <frame tileid="356" duration="320"/>
   <frame tileid="420" duration="320"/>
   <frame tileid="484" duration="320"/>
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="320"/>
   <frame tileid="357" duration="320"/>
   <frame tileid="421" duration="320"/>
   <frame tileid="485" duration="320"/>
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="320"/>
   <frame tileid="358" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="486" duration="320"/>
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="423" duration="320"/>
   <frame tileid="487" duration="320"/>
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="424" duration="320"/>
   <frame tileid="488" duration="320"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="320"/>
   <frame tileid="361" duration="320"/>
   <frame tileid="425" duration="320"/>
   <frame tileid="489" duration="320"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="490" duration="320"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="427" duration="320"/>
   <frame tileid="491" duration="320"/>
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="320"/>
   <frame tileid="364" duration="320"/>
   <frame tileid="428" duration="320"/>
   <frame tileid="492" duration="320"/>
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="320"/>
   <frame tileid="365" duration="320"/>
   <frame tileid="429" duration="320"/>
   <frame tileid="493" duration="320"/>
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="320"/>
   <frame tileid="366" duration="320"/>
   <frame tileid="430" duration="320"/>
   <frame tileid="494" duration="320"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="320"/>
   <frame tileid="367" duration="320"/>
   <frame tileid="431" duration="320"/>
   <frame tileid="495" duration="320"/>
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="320"/>
   <frame tileid="368" duration="320"/>
   <frame tileid="432" duration="320"/>
   <frame tileid="496" duration="320"/>
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="320"/>
   <frame tileid="369" duration="320"/>
   <frame tileid="433" duration="320"/>
   <frame tileid="497" duration="320"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="320"/>
   <frame tileid="370" duration="320"/>
   <frame tileid="434" duration="320"/>
   <frame tileid="498" duration="320"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="320"/>
   <frame tileid="371" duration="320"/>
   <frame tileid="435" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="320"/>
   <frame tileid="372" duration="320"/>
   <frame tileid="436" duration="320"/>
   <frame tileid="500" duration="320"/>
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="320"/>
   <frame tileid="373" duration="320"/>
   <frame tileid="437" duration="320"/>
   <frame tileid="501" duration="320"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="438" duration="320"/>
   <frame tileid="502" duration="320"/>
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="320"/>
   <frame tileid="375" duration="320"/>
   <frame tileid="439" duration="320"/>
   <frame tileid="503" duration="320"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="320"/>
   <frame tileid="376" duration="320"/>
   <frame tileid="440" duration="320"/>
   <frame tileid="504" duration="320"/>
  </animation>
 </tile>
 <tile id="313">
  <animation>
   <frame tileid="313" duration="320"/>
   <frame tileid="377" duration="320"/>
   <frame tileid="441" duration="320"/>
   <frame tileid="505" duration="320"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="320"/>
   <frame tileid="378" duration="320"/>
   <frame tileid="442" duration="320"/>
   <frame tileid="506" duration="320"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="320"/>
   <frame tileid="379" duration="320"/>
   <frame tileid="443" duration="320"/>
   <frame tileid="507" duration="320"/>
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="320"/>
   <frame tileid="380" duration="320"/>
   <frame tileid="444" duration="320"/>
   <frame tileid="508" duration="320"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="320"/>
   <frame tileid="381" duration="320"/>
   <frame tileid="445" duration="320"/>
   <frame tileid="509" duration="320"/>
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="320"/>
   <frame tileid="382" duration="320"/>
   <frame tileid="446" duration="320"/>
   <frame tileid="510" duration="320"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="320"/>
   <frame tileid="383" duration="320"/>
   <frame tileid="447" duration="320"/>
   <frame tileid="511" duration="320"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="sea" type="corner" tile="15">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="28" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="29" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="39" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="41" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="45" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="53" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="57" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="60" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="61" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sand" type="corner" tile="271">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="256" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="257" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="259" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="260" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="261" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="263" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="264" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="265" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="266" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="268" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="269" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="273" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="275" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="276" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="277" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="279" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="281" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="282" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="283" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="284" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="289" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="290" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="291" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="292" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="293" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="295" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="297" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="298" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="299" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="300" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="301" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="304" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="305" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="307" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="308" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="309" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="311" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="312" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="313" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="314" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="315" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="316" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="317" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="319" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="grass" type="corner" tile="527">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="512" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="513" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="514" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="515" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="516" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="517" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="518" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="519" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="520" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="521" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="522" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="523" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="524" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="525" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="526" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="527" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="528" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="529" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="530" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="531" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="532" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="533" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="534" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="535" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="536" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="537" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="538" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="539" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="540" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="541" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="542" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="543" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="544" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="545" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="546" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="547" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="548" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="549" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="550" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="551" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="552" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="553" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="554" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="555" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="556" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="557" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="558" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="559" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="560" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="561" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="562" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="563" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="564" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="565" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="566" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="567" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="568" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="569" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="570" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="571" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="572" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="573" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="574" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="575" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="woods" type="corner" tile="591">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="576" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="577" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="578" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="579" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="580" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="581" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="582" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="583" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="584" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="585" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="586" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="587" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="588" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="589" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="590" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="591" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="592" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="593" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="594" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="595" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="596" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="597" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="598" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="599" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="600" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="601" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="602" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="603" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="604" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="605" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="606" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="607" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="608" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="609" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="610" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="611" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="612" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="613" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="614" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="615" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="616" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="617" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="618" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="619" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="620" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="621" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="622" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="623" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="624" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="625" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="626" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="627" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="628" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="629" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="630" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="631" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="632" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="633" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="634" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="635" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="636" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="637" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="638" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="639" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="autumn" type="corner" tile="655">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="640" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="641" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="642" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="643" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="644" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="645" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="646" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="647" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="648" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="649" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="650" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="651" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="652" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="653" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="655" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="656" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="657" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="658" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="659" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="660" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="661" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="662" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="663" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="664" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="665" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="666" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="667" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="668" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="669" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="670" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="671" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="672" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="673" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="674" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="675" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="676" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="677" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="678" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="679" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="680" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="681" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="682" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="683" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="684" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="685" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="686" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="687" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="689" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="690" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="691" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="692" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="693" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="694" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="695" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="697" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="698" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="699" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="700" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="701" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="702" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="703" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="litter" type="corner" tile="719">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="704" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="705" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="706" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="707" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="708" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="709" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="710" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="711" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="712" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="713" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="714" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="715" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="716" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="717" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="719" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="720" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="721" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="722" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="723" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="724" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="725" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="726" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="727" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="728" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="729" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="730" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="731" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="732" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="733" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="734" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="735" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="736" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="737" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="738" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="739" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="740" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="741" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="742" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="743" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="744" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="745" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="746" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="747" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="748" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="749" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="750" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="751" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="752" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="753" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="754" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="755" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="756" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="757" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="758" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="759" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="760" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="761" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="762" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="763" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="764" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="765" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="766" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moor" type="corner" tile="783">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="768" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="769" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="770" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="771" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="772" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="773" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="774" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="775" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="776" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="777" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="778" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="779" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="780" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="781" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="782" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="783" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="784" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="785" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="786" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="787" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="788" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="789" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="790" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="791" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="792" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="793" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="794" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="795" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="796" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="797" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="798" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="799" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="800" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="801" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="802" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="803" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="804" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="805" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="806" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="807" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="808" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="809" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="810" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="811" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="812" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="813" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="814" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="815" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="816" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="817" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="818" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="819" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="820" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="821" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="822" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="823" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="824" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="825" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="826" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="827" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="828" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="829" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="830" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="831" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="bog" type="corner" tile="847">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="832" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="833" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="834" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="835" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="836" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="837" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="838" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="839" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="840" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="841" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="842" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="843" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="844" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="845" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="846" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="847" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="848" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="849" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="850" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="851" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="852" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="853" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="854" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="855" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="856" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="857" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="858" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="859" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="860" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="861" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="862" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="863" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="864" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="865" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="866" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="867" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="868" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="869" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="870" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="871" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="872" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="873" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="874" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="875" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="876" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="877" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="878" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="879" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="880" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="881" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="882" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="883" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="884" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="885" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="886" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="887" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="888" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="889" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="890" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="891" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="892" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="893" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="894" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="895" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="scree" type="corner" tile="911">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="896" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="897" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="898" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="899" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="900" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="901" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="902" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="903" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="904" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="905" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="906" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="907" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="908" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="909" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="910" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="911" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="912" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="913" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="914" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="915" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="916" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="917" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="918" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="919" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="920" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="921" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="922" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="923" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="924" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="925" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="926" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="927" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="928" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="929" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="930" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="931" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="932" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="933" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="934" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="935" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="936" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="937" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="938" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="939" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="940" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="941" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="942" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="943" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="944" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="945" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="946" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="947" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="948" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="949" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="950" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="951" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="952" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="953" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="954" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="955" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="956" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="957" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="958" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="959" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="field" type="corner" tile="975">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="960" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="961" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="962" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="963" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="964" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="965" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="966" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="967" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="968" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="969" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="970" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="971" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="972" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="973" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="974" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="975" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="976" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="977" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="978" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="979" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="980" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="981" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="982" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="983" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="984" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="985" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="986" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="987" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="988" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="989" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="990" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="991" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="992" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="993" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="994" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="995" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="996" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="997" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="998" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="999" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1000" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1001" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1002" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1003" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1004" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1005" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1006" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1007" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1008" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1009" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1010" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1011" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1012" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1013" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1014" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1015" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1016" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1017" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1018" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1019" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1020" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1021" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1022" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1023" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="paths" type="corner" tile="1039">
   <wangcolor name="inside" color="#ff0000" tile="-1" probability="1"/>
   <wangcolor name="outside" color="#00ff00" tile="-1" probability="1"/>
   <wangtile tileid="1024" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1025" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1026" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1027" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1028" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1029" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1030" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1031" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1032" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1033" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1034" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1035" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1036" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1037" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1038" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1039" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1040" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1041" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1042" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1043" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1044" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1045" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1046" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1047" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1048" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1049" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1050" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1051" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1052" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1053" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1054" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1055" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1056" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1057" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1058" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1059" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1060" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1061" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1062" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1063" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1064" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1065" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1066" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1067" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1068" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1069" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1070" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1071" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1072" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1073" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1074" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1075" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1076" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1077" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1078" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1079" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1080" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1081" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1082" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1083" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1084" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1085" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1086" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1087" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
