-- # is a wall, - floor, @ the keeper, $ a crate, . a goal and * a crate on a goal. Par is the fewest moves possible.
return {
  { name = "First delivery", par = 4, map = [[
########
#---#--#
#@-$--.#
#---#--#
########]] },
  { name = "Round the back", par = 18, map = [[
 #######
##---#.#
#@-$---#
#--#$#-#
#---.--#
########]] },
  { name = "Side by side", par = 28, map = [[
#########
#---#---#
#@$$--#-#
#---#.--#
##---.--#
 ########]] },
  { name = "The pillar", par = 35, map = [[
  ######
###----##
#--$#$--#
#-.-*-.-#
##--#--##
 #--@--#
 #######]] },
  { name = "Narrow aisle", par = 41, map = [[
 #########
 #---#---#
##-$---$-#
#--##$##-#
#@-...---#
####--####
   ####]] },
  { name = "Last lorry", par = 54, map = [[
 ######
 #----#####
##-##$----#
#--..--$--#
#-#..#$#$-#
#---------#
###--@--###
  #######]] },
}
