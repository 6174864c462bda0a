<!-- Under TTS's own top bar and its End Turn button. The script changes only the text. -->
<Panel id="statusBar" rectAlignment="UpperCenter" offsetXY="0 -120" width="1040" height="40" color="#1B2740E6" raycastTarget="false">
  <Text id="status" width="1020" height="36" color="#FFF8E9" fontSize="22" fontStyle="Bold" alignment="MiddleCenter" horizontalOverflow="Wrap" verticalOverflow="Truncate" resizeTextForBestFit="true" resizeTextMinSize="12" resizeTextMaxSize="22" raycastTarget="false"></Text>
</Panel>
<Button id="working" active="false" interactable="false" rectAlignment="UpperCenter" offsetXY="0 -170" width="260" height="40" fontSize="20" fontStyle="Bold" textColor="#FFF8E9" colors="#1B2440|#1B2440|#1B2440|#1B2440"></Button>
