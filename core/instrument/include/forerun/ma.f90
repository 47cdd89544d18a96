! The annotations of ma.h for Fortran 2018. Compile this file with the program, and the program with
! -g: the calls go straight to the library, which knows their lines by where they return to.
module forerun_ma
    use, intrinsic :: iso_c_binding, only: c_char, c_double, c_int, c_long_long
    implicit none
    private
    public :: ma_input, ma_ranks, ma_derived, ma_loop_count, ma_loop_step, ma_require
    public :: ma_program_start, ma_program_end, ma_subroutine_start, ma_subroutine_end
    public :: ma_branch_end, ma_loop_end, ma_ignore_start, ma_ignore_end, ma_flop_end
    public :: ma_loadstore_end, ma_memory_end, ma_mpi_end, ma_own_rank, ma_quantity
    public :: ma_branch_start, ma_loop_start, ma_flop_start, ma_memory_start, ma_loadstore_start
    public :: ma_mpi_start

    interface
        subroutine ma_require(condition) bind(c, name="forerun_maf_require")
            import
            character(len=*, kind=c_char), intent(in) :: condition
        end subroutine
        subroutine ma_program_start(name) bind(c, name="forerun_maf_program_start")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_program_end(name) bind(c, name="forerun_maf_program_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_subroutine_start(name) bind(c, name="forerun_maf_subroutine_start")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_subroutine_end(name) bind(c, name="forerun_maf_subroutine_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_branch_end(name) bind(c, name="forerun_maf_branch_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_loop_end(name) bind(c, name="forerun_maf_loop_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_ignore_start(name) bind(c, name="forerun_maf_ignore_start")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_ignore_end(name) bind(c, name="forerun_maf_ignore_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_flop_end(name) bind(c, name="forerun_maf_flop_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_loadstore_end(name) bind(c, name="forerun_maf_loadstore_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_memory_end(name) bind(c, name="forerun_maf_memory_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_mpi_end(name) bind(c, name="forerun_maf_mpi_end")
            import
            character(len=*, kind=c_char), intent(in) :: name
        end subroutine
        subroutine ma_own_rank(name, formula) bind(c, name="forerun_maf_own_rank")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_quantity(name, formula) bind(c, name="forerun_maf_quantity")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_branch_start(name, formula) bind(c, name="forerun_maf_branch_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_loop_start(name, formula) bind(c, name="forerun_maf_loop_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_flop_start(name, formula) bind(c, name="forerun_maf_flop_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_memory_start(name, formula) bind(c, name="forerun_maf_memory_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
        end subroutine
        subroutine ma_loadstore_start(name, first, second) bind(c, name="forerun_maf_loadstore_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, first, second
        end subroutine
        subroutine ma_mpi_start(name, first, second) bind(c, name="forerun_maf_mpi_start")
            import
            character(len=*, kind=c_char), intent(in) :: name, first, second
        end subroutine
        subroutine ma_loop_step() bind(c, name="forerun_ma_step")
        end subroutine
    end interface

    interface ma_input
        subroutine forerun_maf_input_int(name, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name
            integer(c_int), value :: value
        end subroutine
        subroutine forerun_maf_input_long(name, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name
            integer(c_long_long), value :: value
        end subroutine
        subroutine forerun_maf_input_double(name, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name
            real(c_double), value :: value
        end subroutine
    end interface

    interface ma_ranks
        subroutine forerun_maf_ranks_int(name, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name
            integer(c_int), value :: value
        end subroutine
    end interface

    interface ma_derived
        subroutine forerun_maf_derived_int(name, formula, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
            integer(c_int), value :: value
        end subroutine
        subroutine forerun_maf_derived_long(name, formula, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
            integer(c_long_long), value :: value
        end subroutine
        subroutine forerun_maf_derived_double(name, formula, value) bind(c)
            import
            character(len=*, kind=c_char), intent(in) :: name, formula
            real(c_double), value :: value
        end subroutine
    end interface

    interface ma_loop_count
        subroutine forerun_maf_loop_count_int(value) bind(c)
            import
            integer(c_int), value :: value
        end subroutine
        subroutine forerun_maf_loop_count_long(value) bind(c)
            import
            integer(c_long_long), value :: value
        end subroutine
    end interface

end module
